#include "compiler/activities/quiz/dealer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "compiler/activities/quiz/solver.hpp"
#include "core/network/trick.hpp"

namespace mazepress {
namespace {

/// Stands for a card or a reply that has not been dealt yet.
constexpr std::size_t undealt = std::numeric_limits<std::size_t>::max();
constexpr std::size_t most_paths_at_a_box = 8;

/// How hard the dealer tries to keep a label from standing twice round one box, and a question beside itself.
enum class Twins { avoided, allowed };

class Dealer {
public:
    Dealer(const Board& board, const QuestionDeck& deck, Random& random)
        : board_(board),
          deck_(deck),
          random_(random),
          cards_(board.boxes.size(), undealt),
          labels_(board.paths.size(), undealt),
          uses_(deck.cards().size()),
          counts_(deck.replies().size()) {}

    bool deal() {
        const std::span forks = board_.forks();
        if (!std::ranges::all_of(forks, [&](std::size_t box) { return deal_box(box, 1); })) return false;
        const auto most_uses = static_cast<int>((board_.finish() + deck_.wordings() - 1) / deck_.wordings());
        for (std::size_t box = 0; box < board_.finish(); ++box) {
            if (cards_[box] == undealt && !deal_box(box, most_uses)) return false;
        }
        level_out(forks);
        return true;
    }

    bool is_right(std::size_t box, std::size_t path) const {
        return deck_.is_right(deck_.cards()[cards_[box]], labels_[path]);
    }

    void write_on(Board& board) const {
        for (std::size_t box = 0; box < board.finish(); ++box)
            board.boxes[box].question = deck_.cards()[cards_[box]].question->text;
        for (std::size_t path = 0; path < board.paths.size(); ++path) {
            Board::Way& way = board.paths[path];
            const QuestionDeck::Card& card = deck_.cards()[cards_[way.from]];
            const auto place =
                static_cast<std::size_t>(std::ranges::find(card.wrong, labels_[path]) - card.wrong.begin());
            way.label = deck_.replies()[labels_[path]].text;
            if (place < card.question->mistakes.size()) way.mistake = card.question->mistakes[place];
        }
    }

private:
    /// A box's card and the labels that were chosen for it, in the order of its paths.
    struct Hand {
        std::size_t card;
        std::array<std::size_t, most_paths_at_a_box> labels{};
    };

    std::size_t value_of(std::size_t reply) const { return deck_.replies()[reply].value; }
    const std::vector<std::size_t>& paths_at(std::size_t box) const { return board_.boxes[box].paths; }
    bool is_own(std::size_t box, std::size_t path) const { return board_.paths[path].from == box; }

    void set_label(std::size_t path, std::size_t reply) {
        if (labels_[path] != undealt) --counts_[value_of(labels_[path])];
        labels_[path] = reply;
        if (reply != undealt) ++counts_[value_of(reply)];
    }

    /// Lays the hand at the box, and returns the one that was there.
    Hand exchange(std::size_t box, const Hand& hand) {
        Hand taken{std::exchange(cards_[box], hand.card)};
        if (taken.card != undealt) --uses_[deck_.cards()[taken.card].wording];
        if (hand.card != undealt) ++uses_[deck_.cards()[hand.card].wording];
        for (std::size_t place = 0; place < paths_at(box).size(); ++place) {
            const std::size_t path = paths_at(box)[place];
            taken.labels.at(place) = labels_[path];
            if (is_own(box, path)) set_label(path, hand.card == undealt ? undealt : hand.labels.at(place));
        }
        return taken;
    }

    bool has_label_like(std::size_t box, std::size_t reply) const {
        return std::ranges::any_of(paths_at(box), [&](std::size_t path) {
            return labels_[path] != undealt && value_of(labels_[path]) == value_of(reply);
        });
    }

    bool can_label(std::size_t path, std::size_t reply, Twins twins) const {
        const Board::Way& way = board_.paths[path];
        if (cards_[way.to] != undealt && deck_.is_right(deck_.cards()[cards_[way.to]], reply)) return false;
        return twins == Twins::allowed ||
               (!has_label_like(way.from, reply) && !has_label_like(way.to, reply));
    }

    /// The likelier mistakes are tried first more often. No two ways on from a box get the same one.
    bool label_wrongly(std::size_t box, std::size_t path, Twins twins) {
        const QuestionDeck::Card& card = deck_.cards()[cards_[box]];
        const std::size_t drawn = random_.below(card.wrong.size());
        const std::size_t first = random_.below(drawn + 1);
        const auto is_taken = [&](std::size_t reply) {
            return std::ranges::any_of(paths_at(box), [&](std::size_t other) {
                return is_own(box, other) && labels_[other] == reply;
            });
        };
        for (std::size_t tried = 0; tried < card.wrong.size(); ++tried) {
            const std::size_t reply = card.wrong[(first + tried) % card.wrong.size()];
            if (!can_label(path, reply, twins) || (is_taken(reply) && board_.is_on_route(box))) continue;
            set_label(path, reply);
            return true;
        }
        return false;
    }

    bool is_asked_beside(std::size_t box, std::size_t wording) const {
        for (std::size_t other = 0; other < board_.finish(); ++other) {
            const int apart = std::max(std::abs(board_.boxes[other].column - board_.boxes[box].column),
                                       std::abs(board_.boxes[other].row - board_.boxes[box].row));
            if (apart == 1 && cards_[other] != undealt && deck_.cards()[cards_[other]].wording == wording)
                return true;
        }
        return false;
    }

    /// The box must be empty, and stays so if the card will not do.
    bool try_card(std::size_t box, std::size_t card_number, Twins twins) {
        const QuestionDeck::Card& card = deck_.cards()[card_number];
        const std::size_t right_path = board_.boxes[box].right_path;
        const auto is_right_already = [&](std::size_t path) {
            return labels_[path] != undealt && deck_.is_right(card, labels_[path]);
        };
        if (std::ranges::any_of(paths_at(box), is_right_already) ||
            !can_label(right_path, card.answer, twins))
            return false;
        if (twins == Twins::avoided && uses_[card.wording] > 0 && is_asked_beside(box, card.wording))
            return false;
        cards_[box] = card_number;
        ++uses_[card.wording];
        set_label(right_path, card.answer);
        const bool is_labelled = std::ranges::all_of(paths_at(box), [&](std::size_t path) {
            return !is_own(box, path) || path == right_path || label_wrongly(box, path, twins);
        });
        if (!is_labelled) exchange(box, {undealt});
        return is_labelled;
    }

    bool deal_box(std::size_t box, int most_uses) {
        const std::size_t count = deck_.cards().size();
        const std::size_t first = random_.below(count);
        for (int uses = 0; uses < most_uses; ++uses) {
            for (const Twins twins : {Twins::avoided, Twins::allowed}) {
                for (std::size_t tried = 0; tried < count; ++tried) {
                    const std::size_t card = (first + tried) % count;
                    if (uses_[deck_.cards()[card].wording] == uses && try_card(box, card, twins)) return true;
                }
            }
        }
        return false;
    }

    /// How far the tricks that go by a label's size, its length or how common it is are from chance. Forks
    /// with two ways are counted apart from wider ones, so that a fault in one kind cannot hide behind the
    /// other.
    int tilt(std::span<const std::size_t> forks) const {
        auto [by_size_of_two, by_size_of_more, by_count, by_length] = leanings_;
        for (const std::size_t box : forks) {
            std::array<int, most_paths_at_a_box> ranks{};
            std::array<int, most_paths_at_a_box> counts{};
            std::array<int, most_paths_at_a_box> lengths{};
            std::size_t ways = 1;
            for (const std::size_t path : paths_at(box)) {
                if (!is_own(box, path)) continue;
                const QuestionDeck::Reply& reply = deck_.replies()[labels_[path]];
                const std::size_t way = path == board_.boxes[box].right_path ? 0 : ways++;
                ranks[way] = reply.rank;
                counts[way] = counts_[reply.value];
                lengths[way] = reply.length;
            }
            (ways > 2 ? by_size_of_more : by_size_of_two).add(std::span(ranks).first(ways));
            by_count.add(std::span(counts).first(ways));
            by_length.add(std::span(lengths).first(ways));
        }
        return 3 * (by_size_of_two.tilt() + by_size_of_more.tilt()) +
               2 * (by_count.tilt() + by_length.tilt());
    }

    /// Deals the route's boxes again one at a time, and keeps each change that makes the tricks worth less.
    void level_out(std::span<const std::size_t> forks) {
        constexpr std::size_t tries = 150;
        // An odd number of forks cannot be split evenly, so lots decide which way the board leans.
        constexpr int slight_lean = 20;
        for (TrickTally& leaning : leanings_)
            leaning = TrickTally(random_.below(2) == 0 ? slight_lean : -slight_lean);
        int least = tilt(forks);
        for (std::size_t tried = 0; tried < tries; ++tried) {
            const std::size_t box = forks[tried % forks.size()];
            const Hand before = exchange(box, {undealt});
            const std::size_t other = random_.below(deck_.cards().size());
            const bool takes_other = uses_[deck_.cards()[other].wording] == 0;
            const int after =
                try_card(box, takes_other && random_.below(3) > 0 ? other : before.card, Twins::avoided)
                    ? tilt(forks)
                    : least;
            if (after >= least) exchange(box, before);
            least = std::min(least, after);
        }
    }

    const Board& board_;
    const QuestionDeck& deck_;
    Random& random_;
    std::vector<std::size_t> cards_;        ///< For each box.
    std::vector<std::size_t> labels_;       ///< For each path.
    std::vector<int> uses_;                 ///< For each wording.
    std::array<TrickTally, 4> leanings_{};  ///< Where each of tilt()'s tallies starts.
    std::vector<int> counts_;               ///< For each value, the labels that have it.
};

}  // namespace

Board empty_board(const BoxNetwork& network, GridSize size) {
    const Berth start = network.route.front();
    const Berth finish = network.route.back();
    std::vector<Berth> berths{start};
    for_each_berth(network.boxes & ~only(start) & ~only(finish), [&](Berth one) { berths.push_back(one); });
    berths.push_back(finish);
    const auto box_at = [&](Berth berth) {
        return static_cast<std::size_t>(std::ranges::find(berths, berth) - berths.begin());
    };

    Board board{size.columns, size.rows};
    for (const Berth berth : berths) board.boxes.push_back({column_of(berth), row_of(berth)});
    for (const Berth berth : network.route) board.route.push_back(box_at(berth));
    // A path belongs to the box that it is right for, or else to a fork of the route, and never to the
    // finish.
    const auto claim_of = [&](Berth box, Berth other) {
        if (box == finish) return 0;
        return network.onward(box) == other ? 3
                                            : 1 + static_cast<int>(std::ranges::count(network.route, box));
    };
    for_each_berth(network.boxes, [&](Berth one) {
        for_each_berth(network.joined(one) & ~(only(one) - 1), [&](Berth other) {
            const auto [from, to] =
                claim_of(one, other) >= claim_of(other, one) ? std::pair(one, other) : std::pair(other, one);
            if (network.onward(from) == to) board.boxes[box_at(from)].right_path = board.paths.size();
            for (const Berth end : {one, other}) board.boxes[box_at(end)].paths.push_back(board.paths.size());
            board.paths.push_back({box_at(from), box_at(to)});
        });
    });
    return board;
}

bool deal_questions(Board& board, const QuestionDeck& deck, Random& random) {
    constexpr int most_deals = 10;
    for (int deals = 0; deals < most_deals; ++deals) {
        Dealer dealer(board, deck, random);
        if (!dealer.deal()) continue;
        const auto is_right = [&](std::size_t box, std::size_t path) { return dealer.is_right(box, path); };
        if (solve_board(board, is_right) != board.route)
            throw std::logic_error("a board was dealt that its solver rejects");
        dealer.write_on(board);
        return true;
    }
    return false;
}

}  // namespace mazepress
