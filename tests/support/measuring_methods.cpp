#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/exact.hpp"
#include "tests/support/expression.hpp"
#include "tests/support/notation.hpp"
#include "tests/support/number_methods.hpp"

namespace mazepress::testing::pupil {
namespace {

Fraction above_zero(Fraction amount) {
    if (amount.top <= 0) throw Puzzled("the picture cannot be drawn");
    return amount;
}

Values counted(const Reading& picture) {
    return just(picture[0]);
}

Values sides_of_shape(const Reading& asked) {
    static const std::map<std::string, int> sides{{"triangle", 3}, {"square", 4},  {"rectangle", 4},
                                                  {"pentagon", 5}, {"hexagon", 6}, {"heptagon", 7},
                                                  {"octagon", 8}};
    if (!sides.contains(asked.blanks[0])) throw Puzzled("the shape has no straight sides");
    return just(sides.at(asked.blanks[0]));
}

Values names_of_shape(const Reading& asked) {
    if (asked.blanks[0] == "square") return {{"words", "square"}, {"words", "rectangle"}};
    return {{"words", asked.blanks[0]}};
}

Values time_of_day(std::int64_t minutes, const Notation& notation) {
    const std::int64_t round = std::int64_t{notation.hours} * 60;
    return just((minutes % round + round) % round, "time");
}

/// Hands do not tell the morning from the evening.
Values times_on_clock(const Reading& clock) {
    const std::int64_t minutes = std::stoll(clock.blanks[0]) * 60 + std::stoll(clock.blanks[1]);
    return {time_of_day(minutes, clock.notation)[0], time_of_day(minutes + 720, clock.notation)[0]};
}

Values time_moved(const Reading& asked, int direction) {
    return time_of_day(minutes_of(asked.blanks[1], asked.notation) + direction * asked[0].whole(),
                       asked.notation);
}

Values minutes_between(const Reading& asked) {
    const std::int64_t apart =
        minutes_of(asked.blanks[1], asked.notation) - minutes_of(asked.blanks[0], asked.notation);
    return just(apart < 0 ? apart + std::int64_t{asked.notation.hours} * 60 : apart);
}

/// The worth of the coins and notes in the blanks from `first` on.
std::int64_t purse_of(const Reading& asked, std::size_t first) {
    std::int64_t total = 0;
    for (std::size_t blank = first; blank < asked.blanks.size(); ++blank) {
        for (const std::string& piece : split_at(asked.blanks[blank], " + "))
            total += hundredths_of(piece, asked.notation);
    }
    return total;
}

Values money_counted(const Reading& asked) {
    return just(purse_of(asked, 0), "money");
}

Values change_given(const Reading& asked) {
    return just(above_zero(purse_of(asked, 1) - hundredths_of(asked.blanks[0], asked.notation)), "money");
}

Values units_converted(const Reading& asked) {
    static const std::map<std::string, std::pair<char, int>> units{
        {"mm", {'m', 1}}, {"cm", {'m', 10}},   {"m", {'m', 1000}}, {"km", {'m', 1'000'000}},
        {"g", {'g', 1}},  {"kg", {'g', 1000}}, {"ml", {'l', 1}},   {"l", {'l', 1000}},
        {"mL", {'l', 1}}, {"L", {'l', 1000}}};
    const auto from = units.find(asked.blanks[1]);
    const auto to = units.find(asked.blanks[2]);
    if (from == units.end() || to == units.end() || from->second.first != to->second.first)
        throw Puzzled("the units do not measure the same thing");
    return just(asked[0] * Fraction(from->second.second, to->second.second));
}

/// The sum of the sides of a right-angled triangle, which must obey Pythagoras.
Fraction round_triangle(const Reading& sides) {
    if (sides[0] * sides[0] + sides[1] * sides[1] != sides[2] * sides[2])
        throw Puzzled("the triangle has no right angle");
    return sides[0] + sides[1] + sides[2];
}

Values area_with_slope(const Reading& sides) {
    round_triangle(sides);
    return just(sides[0] * sides[1] / 2, "cm²");
}

/// The width and the height of the corner that an L lacks.
std::pair<Fraction, Fraction> corner_of_l(const Reading& sides) {
    return {above_zero(sides[0] - sides[2]), above_zero(sides[1] - sides[3])};
}

Values round_l(const Reading& sides) {
    const auto [across, down] = corner_of_l(sides);
    return just(sides[0] + sides[1] + sides[2] + sides[3] + across + down, "cm");
}

Values area_of_l(const Reading& sides) {
    const auto [across, down] = corner_of_l(sides);
    return just(sides[0] * sides[1] - across * down, "cm²");
}

Values missing_angle(const Reading& asked, int total) {
    return just(above_zero((evaluate(asked.blanks[0], asked.notation) - Polynomial{total}).zero()), "°");
}

}  // namespace

std::vector<Method> measuring_methods() {
    using R = const Reading&;
    return {
        {"count-pictures", "(pictures {} {})", counted},
        {"ten-frames", "(ten-frame {} in pairs)", counted},
        {"ten-frames", "(ten-frame {})", counted},
        {"dice", "(dice {})", counted},
        {"place-value", "(blocks {})", counted},
        {"shaded-fractions", "(pie {})", counted},
        {"shaded-fractions", "(bar {})", counted},
        {"more-and-fewer", "{} more than (pictures {} {})", [](R r) { return just(r[1] + r[0]); }},
        {"more-and-fewer", "{} fewer than (pictures {} {})", [](R r) { return just(r[1] - r[0]); }},
        {"more-and-fewer", "How many more? (rows {} {} + {} {})",
         [](R r) { return just(r[0].whole() > r[2].whole() ? r[0] - r[2] : r[2] - r[0]); }},
        {"shapes", "How many sides? (shape {} {})", sides_of_shape},
        {"shapes", "(shape {} {})", names_of_shape},
        {"tell-the-time", "(clock {}:{})", times_on_clock},
        {"elapsed-time", "{} minutes after {}", [](R r) { return time_moved(r, 1); }},
        {"elapsed-time", "{} minutes before {}", [](R r) { return time_moved(r, -1); }},
        {"elapsed-time", "Minutes from {} to {}", minutes_between},
        {"count-money", "(notes {}) (coins {})", money_counted},
        {"count-money", "(coins {})", money_counted},
        {"count-money", "(notes {})", money_counted},
        {"give-change", "Spend {}. Change from: (coins {})", change_given},
        {"give-change", "Spend {}. Change from: (notes {})", change_given},
        {"convert-units", "{} {} = ? {}", units_converted},
        {"perimeter", "Perimeter {} cm (rectangle {} cm by ?)",
         [](R r) { return just(above_zero(r[0] / 2 - r[1]), "cm"); }},
        {"perimeter", "Perimeter (rectangle {} cm by {} cm)",
         [](R r) { return just((r[0] + r[1]) * 2, "cm"); }},
        {"perimeter", "Perimeter (right-triangle {} cm by {} cm by {} cm)",
         [](R r) { return just(round_triangle(r), "cm"); }},
        {"perimeter", "Perimeter (l-shape {} cm by {} cm by {} cm by {} cm)", round_l},
        {"area", "Area (rectangle {} cm by {} cm)", [](R r) { return just(r[0] * r[1], "cm²"); }},
        {"area", "Area (right-triangle {} cm by {} cm by {} cm)", area_with_slope},
        {"area", "Area (right-triangle {} cm by {} cm)", [](R r) { return just(r[0] * r[1] / 2, "cm²"); }},
        {"area", "Area (l-shape {} cm by {} cm by {} cm by {} cm)", area_of_l},
        {"angles", "(corner-angles {})", [](R r) { return missing_angle(r, 90); }},
        {"angles", "(line-angles {})", [](R r) { return missing_angle(r, 180); }},
        {"angles", "(triangle-angles {})", [](R r) { return missing_angle(r, 180); }},
        {"angles", "(point-angles {})", [](R r) { return missing_angle(r, 360); }},
    };
}

}  // namespace mazepress::testing::pupil
