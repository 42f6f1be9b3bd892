#include "tests/support/number_work.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <numeric>

#include "tests/support/exact.hpp"
#include "tests/support/expression.hpp"
#include "tests/support/number_methods.hpp"

namespace mazepress::testing::pupil {
namespace {

/// The number that `?` or x stands for.
Fraction unknown_of(const Reading& equation) {
    for (std::size_t side = 0; side < 2; ++side) {
        for (const std::string& under :
             {std::string("/?"), ' ' + std::string(equation.notation.divide) + " ?"}) {
            const std::string& text = equation.blanks[side];
            if (text.ends_with(under))
                return equation.number(text.substr(0, text.size() - under.size())) / equation[1 - side];
        }
    }
    return (evaluate(equation.blanks[0], equation.notation) - evaluate(equation.blanks[1], equation.notation))
        .zero();
}

Values in_proportion(const Reading& ratios) {
    return just(
        unknown_of({{ratios.blanks[0] + '/' + ratios.blanks[1], ratios.blanks[2] + '/' + ratios.blanks[3]},
                    ratios.notation}));
}

Values as_it_stands(const Reading& sum) {
    return {{"number", evaluate(sum.blanks[0], sum.notation).text()}};
}

Values with_a_remainder(const Reading& sum) {
    const Texts numbers = split_at(sum.blanks[0], ' ' + std::string(sum.notation.divide) + ' ');
    if (numbers.size() != 2) throw Puzzled("it is no division");
    const std::int64_t shared = sum.number(numbers[0]).whole();
    const Fraction share = Fraction(shared) / sum.number(numbers[1]);
    const std::int64_t each = share.top / share.bottom;
    return {{"remainder", std::to_string(each) + " r " + (shared - each * sum.number(numbers[1])).text()}};
}

Values rounded(Fraction number, Fraction step) {
    const Fraction steps = number / step + Fraction(1, 2);
    if (number.top < 0) throw Puzzled("halves below zero go either way");
    return just(Fraction(steps.top / steps.bottom) * step);
}

Values worth_of_a_digit(const Reading& asked) {
    const std::string digits = asked[1].text();
    if (std::ranges::count(digits, asked.blanks[0][0]) != 1)
        throw Puzzled("the digit is not there just once");
    Fraction worth = asked[0];
    for (std::size_t place = digits.find(asked.blanks[0]) + 1; place < digits.size(); ++place)
        worth = worth * 10;
    return just(worth);
}

Values every_factor(const Reading& asked) {
    Values factors;
    const std::int64_t number = asked[0].whole();
    for (std::int64_t one = 1; one <= number; ++one) {
        if (number % one == 0) factors.push_back(just(one)[0]);
    }
    return factors;
}

Values common_factor(const Reading& asked) {
    return just(std::gcd(asked[0].whole(), asked[1].whole()));
}

Values common_multiple(const Reading& asked) {
    return just(std::lcm(asked[0].whole(), asked[1].whole()));
}

Values share_of(const Reading& asked, bool larger) {
    if (asked[1] == asked[2]) throw Puzzled("the shares are equal");
    const bool first = (asked[1].whole() > asked[2].whole()) == larger;
    return just(asked[0] * asked[first ? 1 : 2] / (asked[1] + asked[2]));
}

/// The number at a place, counted from 0, of a list that goes in equal steps.
Values in_sequence(const Reading& asked, const Texts& list, std::int64_t wanted) {
    std::map<std::int64_t, Fraction> known;
    for (std::size_t place = 0; place < list.size(); ++place) {
        if (list[place] != "?") known[static_cast<std::int64_t>(place)] = asked.number(list[place]);
    }
    if (known.size() < 3) throw Puzzled("too few numbers show the pattern");
    const auto [first_place, first] = *known.begin();
    const Fraction step = (known.rbegin()->second - first) / (known.rbegin()->first - first_place);
    for (const auto& [place, number] : known) {
        if (number != first + step * (place - first_place)) throw Puzzled("the steps are not equal");
    }
    return just(first + step * (wanted - first_place));
}

Values gap_in_sequence(const Reading& asked) {
    const Texts list = split_at(asked.blanks[0], ", ");
    if (std::ranges::count(list, "?") != 1) throw Puzzled("there is not one gap");
    return in_sequence(asked, list, std::ranges::find(list, "?") - list.begin());
}

Values substituted(const Reading& asked) {
    std::map<char, Fraction> letters;
    for (const std::string& given : split_at(asked.blanks[1], ", ")) {
        const Texts sides = blanks_of(given, "{} = {}");
        if (sides.empty() || sides[0].size() != 1) throw Puzzled("no letter is given");
        letters[sides[0][0]] = asked.number(sides[1]);
    }
    return just(evaluate(asked.blanks[0], asked.notation, letters).number());
}

std::vector<Method> arithmetic_methods() {
    using R = const Reading&;
    return {
        {"more-and-fewer", "{} more than {}", [](R r) { return just(r[1] + r[0]); }},
        {"more-and-fewer", "{} less than {}", [](R r) { return just(r[1] - r[0]); }},
        {"doubling-and-halving", "Double {}", [](R r) { return just(r[0] * 2); }},
        {"doubling-and-halving", "Half of {}", [](R r) { return just(r[0] / 2); }},
        {"remainders", "{}", with_a_remainder},
        {"place-value", "What is the {} worth in {}?", worth_of_a_digit},
        {"rounding", "Round {} to the nearest {}", [](R r) { return rounded(r[0], r[1]); }},
        {"rounding", "Round {} to a whole number", [](R r) { return rounded(r[0], 1); }},
        {"rounding", "Round {} to 1 decimal place",
         [](R r) {
             return rounded(r[0], {1, 10});
         }},
        {"factors", "A factor of {}", every_factor},
        {"factors", "Highest common factor of {} and {}", common_factor},
        {"factors", "Greatest common factor of {} and {}", common_factor},
        {"factors", "Lowest common multiple of {} and {}", common_multiple},
        {"factors", "Least common multiple of {} and {}", common_multiple},
        {"convert-fractions", "{} as a decimal", as_it_stands},
        {"convert-fractions", "{} as a percentage", as_it_stands},
        {"ratio", "{} : {} = {} : {}", in_proportion},
        {"ratio", "Simplify {} : {}", [](R r) { return just(r[0] / r[1], "ratio"); }},
        {"ratio", "The smaller share of {} in the ratio {} : {}", [](R r) { return share_of(r, false); }},
        {"ratio", "The larger share of {} in the ratio {} : {}", [](R r) { return share_of(r, true); }},
        {"sequences", "The {}th number of {}, …",
         [](R r) { return in_sequence(r, split_at(r.blanks[1], ", "), r[0].whole() - 1); }},
        {"sequences", "{}", gap_in_sequence},
        {"substitution", "{} when {}", substituted},
        {"sums number-bonds missing-numbers equivalent-fractions fraction-of one-step-equations "
         "two-step-equations",
         "{} = {}", [](R r) { return just(unknown_of(r)); }},
        {"sums addition subtraction times-tables multiplication division place-value negative-numbers "
         "order-of-operations squares-and-roots equivalent-fractions add-fractions subtract-fractions "
         "multiply-fractions divide-fractions fraction-of add-decimals multiply-decimals percent-of "
         "like-terms expand-brackets",
         "{}", as_it_stands},
    };
}

/// The first of a topic's methods that fits a question is the one to use.
std::map<std::string, std::vector<Method>, std::less<>> methods_by_topic() {
    std::map<std::string, std::vector<Method>, std::less<>> methods;
    for (const std::vector<Method>& some : {measuring_methods(), arithmetic_methods()}) {
        for (const Method& method : some) {
            for (const std::string& topic : split_at(method.topics, " ")) methods[topic].push_back(method);
        }
    }
    return methods;
}

}  // namespace

std::vector<Value> work_out(std::string_view topic, const std::string& question, const Notation& notation) {
    static const auto methods = methods_by_topic();
    const auto found = methods.find(topic);
    if (found == methods.end()) throw Puzzled("the topic was not taught");
    for (const Method& method : found->second) {
        const Reading reading{blanks_of(question, method.pattern), notation};
        if (!reading.blanks.empty()) return method.answer(reading);
    }
    throw Puzzled("no method fits it");
}

}  // namespace mazepress::testing::pupil
