#include "compiler/activities/shared/syllabus/kin.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string_view>

#include "compiler/activities/shared/syllabus/phonics.hpp"
#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

/// At the first level nothing needs simplifying, so no answer is offered that a child would have to simplify.
void ask_with_one_denominator(Asking& asking, int sign) {
    const int bottom = asking.between(5, 13);
    const int left = asking.between(1, bottom - 1);
    const int right = asking.between(1, bottom - 1);
    const int top = left + sign * right;
    const auto is_simple = [](int over, int under) {
        return over > 0 && over < under && std::gcd(over, under) == 1;
    };
    if (!is_simple(top, bottom)) return;
    asking.sum(asking.maths(sign > 0 ? "{0}/{2} + {1}/{2}" : "{0}/{2} - {1}/{2}", {left, right, bottom}),
               {top, bottom}, Written::fraction);
    const auto wrong = [&](int over, int under, Saying mistake) {
        if (is_simple(over, under)) asking.wrong(Number(over, under), mistake);
    };
    if (sign > 0) wrong(top, 2 * bottom, "added the tops and the bottoms"_say);
    wrong(left - sign * right, bottom, sign > 0 ? slip::subtracted_instead : slip::added_instead);
    if (sign > 0) wrong(left * right, bottom, "multiplied the tops"_say);
    for (const int by : {1, -1, 2, -2}) wrong(top + by, bottom, slip::miscounted);
}

}  // namespace

void ask_to_combine_fractions(Asking& asking, Combining combining) {
    constexpr std::int64_t largest_denominator = 24;
    const int sign = combining == Combining::adding ? 1 : -1;
    if (asking.level == 1) return ask_with_one_denominator(asking, sign);
    const Number left = proper_fraction(asking, {2, 3, 4, 5, 6, 8, 9, 10, 12});
    const Number right = proper_fraction(asking, {2, 3, 4, 5, 6, 8, 9, 10, 12});
    const int left_whole = asking.level == 3 ? asking.between(sign > 0 ? 1 : 2, 4) : 0;
    const int right_whole =
        asking.level == 3 ? asking.between(sign > 0 ? 0 : 1, sign > 0 ? 2 : left_whole - 1) : 0;
    const int wholes = left_whole + sign * right_whole;
    const Number parts = left + right * sign;
    const std::int64_t common = std::lcm(left.denominator(), right.denominator());
    if (left.denominator() == right.denominator() || common > largest_denominator) return;
    if (asking.level == 2 && parts >= Number(1)) return;
    asking.sum(
        asking.maths(sign > 0 ? "{} + {}" : "{} - {}", {asking.text(left + left_whole, Written::fraction),
                                                        asking.text(right + right_whole, Written::fraction)}),
        parts + wholes, Written::fraction);
    const std::int64_t tops = left.numerator() + sign * right.numerator();
    const std::int64_t bottoms = left.denominator() + sign * right.denominator();
    if (parts < Number(0)) asking.wrong(wholes - parts, "took the smaller fraction from the larger"_say);
    if (parts < Number(0)) asking.wrong(parts + wholes + 1, "broke up a whole, but did not cross it off"_say);
    if (parts > Number(1)) asking.wrong(parts + wholes - 1, slip::forgot_to_carry);
    asking.wrong(Number(tops, bottoms) + wholes,
                 sign > 0 ? "added the tops and the bottoms"_say : "subtracted the tops and the bottoms"_say);
    asking.wrong(Number(tops, common) + wholes, "changed the bottoms, but not the tops"_say);
    asking.wrong(Number(tops, std::min(left.denominator(), right.denominator())) + wholes,
                 "kept one of the bottoms as it was"_say);
    if (sign < 0) asking.wrong(left + right + left_whole + right_whole, slip::added_instead);
    asking.out_by({1, common}, slip::was_out_in_the_top);
}

std::array<int, 3> right_triangle(Asking& asking) {
    return asking.one_of<std::array<int, 3>>(
        {{4, 3, 5}, {8, 6, 10}, {12, 9, 15}, {16, 12, 20}, {12, 5, 13}, {15, 8, 17}, {20, 15, 25}});
}

std::array<int, 2> missing_corner(Asking& asking, int width, int height) {
    const int across = asking.between((width + 2) / 3, width * 3 / 5);
    return {across, asking.between((height + 2) / 3, height * 2 / 3)};
}

std::vector<std::string> spellings_of(const std::string& sound) {
    if (sound == "k") return {"c", "k", "q"};
    return {sound};
}

void mishear(Asking& asking, const std::string& sound, const std::string& other_end, Saying wrong_end) {
    const auto offer = [&](const std::string& letter, Saying mistake) {
        if (letter.size() == 1) asking.wrong(letter, mistake);
    };
    const Sounds alike = is_a_vowel(sound) ? Sounds{"a", "e", "i", "o", "u"} : sounds_like(sound);
    for (const std::string& other : alike) offer(other, {"mixed up two sounds that are alike"});
    offer(other_end, wrong_end);
    for (const std::string_view look_alikes : split("bdp, hnm, fjt, vwy, gp", ',')) {
        for (const char letter : has_part(look_alikes, sound) ? look_alikes : "")
            offer({letter}, {"mixed up two letters that look alike"});
    }
}

}  // namespace mazepress
