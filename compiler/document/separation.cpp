#include "compiler/document/separation.hpp"

namespace mazepress {
namespace {

constexpr std::size_t table_side = 17;

using Tone = std::array<double, 3>;

/// How the paper and each overprint of solid inks look, in sRGB. Bit 0 is cyan, bit 1 magenta and bit 2
/// yellow.
constexpr std::array<Tone, 8> overprints{{{255, 255, 255},
                                          {0, 174, 239},
                                          {236, 0, 140},
                                          {46, 49, 146},
                                          {255, 242, 0},
                                          {0, 166, 81},
                                          {237, 28, 36},
                                          {54, 54, 57}}};
constexpr double light_that_black_takes = 0.865;

/// The weight of a cube's corner at a place within it.
double weight_of(std::size_t corner, const Tone& place) {
    double weight = 1;
    for (std::size_t axis = 0; axis < 3; ++axis)
        weight *= (corner >> axis & 1) != 0 ? place[axis] : 1 - place[axis];
    return weight;
}

/// Neugebauer's model: halftone dots overlap at random.
Tone printed(const Tone& inks) {
    Tone tone{};
    for (std::size_t corner = 0; corner < overprints.size(); ++corner) {
        for (std::size_t part = 0; part < 3; ++part)
            tone[part] += weight_of(corner, inks) * overprints[corner][part] / 255;
    }
    return tone;
}

/// The tone is linear in any one ink, so each in turn is set to its best amount.
Tone inks_for(const Tone& wanted) {
    constexpr std::size_t rounds = 12;
    Tone inks{1 - wanted[0], 1 - wanted[1], 1 - wanted[2]};
    for (std::size_t turn = 0; turn < 3 * rounds; ++turn) {
        double& ink = inks[turn % 3];
        ink = 0;
        const Tone without = printed(inks);
        ink = 1;
        const Tone with = printed(inks);
        double along = 0;
        double reach = 0;
        for (std::size_t part = 0; part < 3; ++part) {
            along += (wanted[part] - without[part]) * (with[part] - without[part]);
            reach += (with[part] - without[part]) * (with[part] - without[part]);
        }
        ink = std::clamp(along / reach, 0.0, 1.0);
    }
    return inks;
}

Inks separated(Tone tone, double most_ink) {
    constexpr double black_starts_at = 0.75;
    const double key = std::max(0.0, 1 - std::ranges::max(tone) / black_starts_at);
    for (double& part : tone) part = std::min(1.0, part / (1 - light_that_black_takes * key));
    const Tone inks = inks_for(tone);
    const double sum = inks[0] + inks[1] + inks[2];
    const double share = sum + key > most_ink ? (most_ink - key) / sum : 1;
    return {share * inks[0], share * inks[1], share * inks[2], key};
}

}  // namespace

Separator::Separator(double most_ink) {
    constexpr double room_for_rounding = 0.01;
    const auto level = [](std::size_t step) {
        return static_cast<double>(step % table_side) / (table_side - 1);
    };
    for (std::size_t index = 0; index < table_side * table_side * table_side; ++index) {
        table_.push_back(
            separated({level(index), level(index / table_side), level(index / table_side / table_side)},
                      most_ink - room_for_rounding));
    }
}

Inks Separator::operator()(const Colour& colour) const {
    constexpr std::array<std::size_t, 3> strides{1, table_side, table_side * table_side};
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
