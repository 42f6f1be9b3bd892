#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/model/activity/plate.hpp"
#include "core/arithmetic/random.hpp"

namespace mazepress {

/// Wrong items to choose from. It is never empty.
struct Pool {
    Items items;
    /// The first so many are real slips. The rest are for when none of those will do.
    std::size_t likely = items.size();

    /// The item to try at this `turn`: the likely ones first, starting where `lot` says, and then the rest.
    const std::string& in_turn(std::size_t lot, std::size_t turn) const {
        return items[turn < likely ? (lot + turn) % likely : likely + (lot + turn) % (items.size() - likely)];
    }
    std::size_t draw_lot(Random& random) const { return random.below(likely); }
};

/// A function that gives each of the items in turn, and then nothing. The list must outlive it.
inline auto each_of(const Items& items) {
    return [&items, given = std::size_t{0}]() mutable {
        return given < items.size() ? std::optional(items[given++]) : std::nullopt;
    };
}

/// Gives its cards in a random order, and all of them before any comes again.
template <class Card>
class Deck {
public:
    Deck(std::vector<Card> cards, Random& random) : cards_(std::move(cards)), random_(random) {}

    const Card& deal() {
        if (dealt_ % cards_.size() == 0) random_.shuffle(cards_);
        return cards_[dealt_++ % cards_.size()];
    }

private:
    std::vector<Card> cards_;
    Random& random_;
    std::size_t dealt_ = 0;
};

}  // namespace mazepress
