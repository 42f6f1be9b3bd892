#include "compiler/foundation/values/meaning.hpp"
#include "compiler/foundation/values/read_quantity.hpp"
#include "compiler/foundation/words/words.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

std::string value_in(std::string_view text, const Notation& notation = {}) {
    const std::optional<Quantity> value = read_quantity(text, notation);
    return value ? in_base_units(*value) : "none";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(quantity_tests)

BOOST_AUTO_TEST_CASE(each_way_to_write_a_value_gives_it_exactly) {
    for (const auto& [value, ways] : std::initializer_list<std::pair<const char*, const char*>>{
             {"1/2",
              "1/2 | 2/4 | ½ | ¹⁄₂ | 0.5 | .5 | 0,5 | 0.500 | 0,500 | 50% | 50 % | 2⁻¹ | 2^(-1) | 5 tenths | "
              "٠٫٥ | √(1/4)"},
             {"3/2", "3/2 | 1 1/2 | 1½ | 1 ½ | 1¹⁄₂ | 1,5 | 150% | 3 ÷ 2 | 3 : 2 | 1 100/200 | 6/2²"},
             {"-3/2", "-1 1/2 | −1½ | –1.5 | (−3)/2 | 1 - 2.5"},
             {"4",
              "4 | +4 | 04 | 4.0 | 2² | 2^2 | (−2)² | √16 | x=4 | x = 4 | 4 = y | 2 x 2 | 2x2 | 2 ÷ 1/2 | ٤"},
             {"-4", "−2² | x = −4 | 2 x -2"},
             {"11", "3 + 4 × 2 | 1 ten 1 one"},
             {"3/10", "0.1 + 0.2"},
             {"1500",
              "1500 | 1,500 | 1 500 | 1\u202f500 | 1'500 | 1.5 × 10³ | 1.500,00 | 1,500.00 | 1.5 thousand"},
             {"1000000", "1,000,000 | 1.000.000 | 10,00,000 | 10⁶ | 1 million"},
             {"1267650600228229401496703205376", "2¹⁰⁰"},
             {"1 £^1", "£1 | £1.00 | 100p | 100 pence | 1 pound | 2 × 50p"},
             {"6/5 £^1", "£1.20 | £1 and 20p | £1 20p"},
             {"-4 $^1", "-$4 | $-4.00 | −4 dollars"},
             {"6/5 metre^1", "120 cm | 120cm | 1.2 m | 1,2 m | 1 m 20 cm | 1200 mm | 1.2 Metres"},
             {"1 metre^2", "1 m² | 1 m2 | 10,000 cm² | 1 square metre"},
             {"1/1000 metre^3", "1 l | 1000 ml | 1 dm³"},
             {"381/1250 metre^1", "1 ft | 12 in."},
             {"5400 second^1", "1 h 30 min | 1½ hours | 90 mins"},
             {"10 metre^1 second^-1", "36 km/h | 10 m/s"},
             {"2 x^1", "2x | x + x + 0x"},
             {"none",
              "cat | m | 1/0 | 0⁻¹ | 3:30 | 1914-18 | 1/2/2027 | (2,3) | 1,2,3 | 1 2 | √2 | (1 | 2^ | 1 m + "
              "1 g | ((9^99)^99)^99 | 2^99999999999 | H2O"}}) {
        for (const std::string_view way : split(ways, '|'))
            BOOST_TEST(value_in(way) == value, way << " is " << value_in(way));
    }
}

BOOST_AUTO_TEST_CASE(the_region_decides_only_what_is_ambiguous) {
    const Notation german{',', "€"};
    BOOST_TEST(value_in("1,500", german) == "3/2");
    BOOST_TEST(value_in("1.500", german) == "1500");
    BOOST_TEST(value_in("1.5", german) == "3/2");
    BOOST_TEST(value_in("50 ct", german) == value_in("0,50 €", german));
    BOOST_TEST(value_in("1 pound", {'.', "$"}) == value_in("16 oz"));
    // With Boost 1.74 and C++20, some ways to compare a fraction with a whole number never return.
    BOOST_TEST((Rational(4) / 2 == 2 && 2 == Rational(4) / 2));
}

BOOST_AUTO_TEST_CASE(answers_overlap_only_if_one_could_be_right_for_the_other) {
    const auto overlap = [](const char* one, const char* other) {
        return Meaning::to_anyone(one).overlaps(Meaning::to_anyone(other));
    };
    for (const auto& [one, other] : {std::pair("Paris", "paris"),
                                     {"50c", "$0.50"},
                                     {"4", "2²"},
                                     {"1,500", "1.5"},
                                     {"x+1", "x + 1"},
                                     {"x−1", "x - 1"}})
        BOOST_TEST(overlap(one, other), one);
    for (const auto& [one, other] : {std::pair("£1", "$1"),
                                     {"1 m", "1 g"},
                                     {"a part", "apart"},
                                     {"1 1/2", "11/2"},
                                     {"0.333", "1/3"},
                                     {"5²", "52"}})
        BOOST_TEST(!overlap(one, other), one);
}

BOOST_AUTO_TEST_CASE(an_equation_is_told_from_a_question_and_its_answer) {
    const auto is_one = [](std::string_view text) {
        return is_equation(split(text, '=').front(), split(text, '=').back());
    };
    for (const char* text : {"x + 4 = 6", "X + 4 = 6", "3y = 21", "2m + 3 = 11", "2x + 1 = x + 5", "12 = 2n",
                             "x² = 9", "x/2 = 4", "2(x − 1) = 8"})
        BOOST_TEST(is_one(text), text);
    for (const char* text : {"3 x 4 = 12", "3x4 = 12", "2x + 3x = 5x", "2(x + 1) = 2x + 2", "3 m = 300",
                             "5p + 3p = 8p", "X = 10", "X + V = 15", "X + 4 = 14", "a = 1", "half of 8 = 4",
                             "c + at = cat", "17 ÷ 5 = 3 r 2", "3.7 = 4", "H2O = 18"})
        BOOST_TEST(!is_one(text), text);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
