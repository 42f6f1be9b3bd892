#include "compiler/graphics/document/separation.hpp"

#include "compiler/graphics/bitmaps/colour_profile.hpp"

namespace mazepress {
namespace {

constexpr std::size_t table_side = 17;
constexpr std::array<std::size_t, 3> strides{1, table_side, table_side* table_side};

using Tone = std::array<double, 3>;

/// The weight of a cube's corner at a place within it.
double weight_of(std::size_t corner, const Tone& place) {
    double weight = 1;
    for (std::size_t axis = 0; axis < 3; ++axis)
        weight *= (corner >> axis & 1) != 0 ? place[axis] : 1 - place[axis];
    return weight;
}

/// The profile only says how given inks look, so the inks for a colour are searched for.
class InkSearch {
public:
    explicit InkSearch(double most_ink) : most_ink_(most_ink) {}

    /// `inks` are where the search starts. Those of a like colour save time, and keep neighbours alike.
    Inks inks_for(const Tone& tone, Inks inks) const {
        constexpr double black_starts_at = 0.75;
        constexpr double first_step = 1.0 / 16;
        constexpr int halvings = 5;
        const Wish wish{press_.look_of_srgb(tone),
                        std::max(0.0, 1 - std::ranges::max(tone) / black_starts_at)};
        double least = miss_of(inks, wish);
        double step = first_step;
        for (int halved = 0; halved < halvings;) {
            const double before = least;
            for (const Inks& move : moves) {
                const Inks tried = moved(inks, move, step);
                const double miss = tried == inks ? least : miss_of(tried, wish);
                if (miss < least) std::tie(inks, least) = std::pair(tried, miss);
            }
            if (least < before) continue;
            step /= 2;
            ++halved;
        }
        return inks;
    }

private:
    struct Wish {
        Oklab look;
        double black;  ///< Many mixtures look the same, and this settles which is taken.
    };

    /// More or less of one ink, of all three colours, and of black in their place.
    static constexpr auto moves = std::to_array<Inks>({{1, 0, 0, 0},
                                                       {-1, 0, 0, 0},
                                                       {0, 1, 0, 0},
                                                       {0, -1, 0, 0},
                                                       {0, 0, 1, 0},
                                                       {0, 0, -1, 0},
                                                       {0, 0, 0, 1},
                                                       {0, 0, 0, -1},
                                                       {1, 1, 1, 0},
                                                       {-1, -1, -1, 0},
                                                       {1, 1, 1, -1},
                                                       {-1, -1, -1, 1}});

    Inks moved(Inks inks, const Inks& move, double step) const {
        for (std::size_t ink = 0; ink < inks.size(); ++ink)
            inks[ink] = std::clamp(inks[ink] + step * move[ink], 0.0, 1.0);
        const double coloured = inks[0] + inks[1] + inks[2];
        const double room = std::max(0.0, most_ink_ - inks[3]);
        const double share = coloured > room ? room / coloured : 1;
        return {share * inks[0], share * inks[1], share * inks[2], inks[3]};
    }

    double miss_of(const Inks& inks, const Wish& wish) const {
        constexpr double weight_of_lightness = 0.45;
        constexpr double weight_of_black = 0.05;
        constexpr double weight_of_rich_black = 0.05;
        // The profile shows all the deepest blacks alike, so there the inks are drawn to the trade's usual
        // mixture.
        constexpr Tone rich_black{0.56, 0.42, 0.41};
        const auto squared = [](double gap) { return gap * gap; };
        const Oklab look = press_.look_of_inks(inks);
        double miss = squared(weight_of_lightness * (look[0] - wish.look[0])) +
                      squared(look[1] - wish.look[1]) + squared(look[2] - wish.look[2]) +
                      squared(weight_of_black * (inks[3] - wish.black));
        for (std::size_t ink = 0; ink < rich_black.size(); ++ink)
            miss +=
                squared(weight_of_rich_black * squared(squared(wish.black)) * (inks[ink] - rich_black[ink]));
        return miss;
    }

    StandardPress press_;
    double most_ink_;
};

}  // namespace

Separator::Separator(double most_ink) : most_ink_(most_ink), table_(table_side * table_side * table_side) {
    constexpr double room_for_rounding = 0.01;
    const InkSearch search(most_ink - room_for_rounding);
    const auto level = [](std::size_t step) {
        return static_cast<double>(step % table_side) / (table_side - 1);
    };
    // The last entry is white, which has no ink. Each of the others starts from a lighter neighbour's.
    for (std::size_t index = table_.size() - 1; index-- > 0;) {
        const Tone tone{level(index), level(index / table_side), level(index / table_side / table_side)};
        const auto axis = std::ranges::find_if(tone, [](double part) { return part < 1; }) - tone.begin();
        table_[index] = search.inks_for(tone, table_[index + strides.at(static_cast<std::size_t>(axis))]);
    }
}

Bitmap Separator::operator()(const Bitmap& picture) const {
    const auto separate = [this](Pixel pixel) {
        const Inks inks = (*this)(Colour{pixel.red / 255.0, pixel.green / 255.0, pixel.blue / 255.0});
        InkPixel levels{};
        std::ranges::transform(inks, levels.begin(),
                               [](double ink) { return static_cast<std::uint8_t>(std::lround(255 * ink)); });
        return levels;
    };
    return in_inks(picture, separate, most_ink_);
}

Inks Separator::operator()(const Colour& colour) const {
    Tone place{colour.red, colour.green, colour.blue};
    std::size_t first = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double steps = std::clamp(place[axis], 0.0, 1.0) * (table_side - 1);
        const std::size_t whole = std::min(static_cast<std::size_t>(steps), table_side - 2);
        place[axis] = steps - static_cast<double>(whole);
        first += whole * strides[axis];
    }
    Inks inks{};
    for (std::size_t corner = 0; corner < 8; ++corner) {
        const Inks& known = table_[first + (corner & 1) * strides[0] + (corner >> 1 & 1) * strides[1] +
                                   (corner >> 2) * strides[2]];
        const double weight = weight_of(corner, place);
        for (std::size_t ink = 0; ink < inks.size(); ++ink) inks[ink] += weight * known[ink];
    }
    return inks;
}

}  // namespace mazepress
