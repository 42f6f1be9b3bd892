#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazepress {

/// The generator mulberry32, seeded through xmur3. Every published maze depends on each bit of this: see
/// docs/recipe.md.
class Random {
public:
    static constexpr std::uint32_t seed_factor = 3432918353U;

    /// A seed's hash starts as begin_hash() of its length, and add_to_hash() then takes in each code unit.
    static std::uint32_t begin_hash(std::size_t length) {
        return 1779033703U ^ static_cast<std::uint32_t>(length);
    }
    static std::uint32_t add_to_hash(std::uint32_t hash, char16_t code_unit) {
        return std::rotl((hash ^ code_unit) * seed_factor, 13);
    }

    explicit Random(std::u16string_view seed) : state_(begin_hash(seed.size())) {
        for (const char16_t code_unit : seed) state_ = add_to_hash(state_, code_unit);
        state_ = (state_ ^ state_ >> 16) * 2246822507U;
        state_ = (state_ ^ state_ >> 13) * 3266489909U;
        state_ ^= state_ >> 16;
    }

    std::uint32_t state() const { return state_; }

    std::uint32_t next() {
        state_ += 0x6D2B79F5U;
        std::uint32_t mixed = (state_ ^ state_ >> 15) * (state_ | 1U);
        mixed ^= mixed + (mixed ^ mixed >> 7) * (mixed | 61U);
        return mixed ^ mixed >> 14;
    }

    /// A number from 0 to `bound` - 1. It spends one draw.
    std::uint32_t below(std::size_t bound) {
        return static_cast<std::uint32_t>(std::uint64_t{next()} * bound >> 32);
    }

    /// Picks one item, and spends one draw even on a list of one. The list must not be empty.
    template <class List>
    auto pick(const List& list) {
        return list[below(list.size())];
    }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::uint32_t state_;
};

/// Nine plain letters and digits that give the same random numbers as `seed`, and so the same maze. There are
/// about 180 such twins. This returns the first that `will_do`, and throws std::logic_error if none will.
std::string twin_seed(std::u16string_view seed, const std::function<bool(const std::string&)>& will_do);

}  // namespace mazepress
