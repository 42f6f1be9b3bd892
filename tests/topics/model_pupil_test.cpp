// Shows that the model pupil, and the marking of a pool, can fail.
#include "tests/support/model_pupil.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/test/unit_test.hpp>
#include <initializer_list>
#include <stdexcept>
#include <string>

#include "tests/topics/pools.hpp"

namespace mazepress::testing {
namespace {

struct WorkedExample {
    const char* topic;
    const char* question;
    const char* right;
    const char* wrong;
    const char* tag = "en-GB";
};

std::string faults_among(const char* topic, const Questions& questions) {
    return fmt::format("{}", fmt::join(marking_faults({topic, 1, "en-GB", questions}), "; "));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(model_pupil_tests)

BOOST_AUTO_TEST_CASE(it_tells_right_from_wrong) {
    for (const WorkedExample& one : std::initializer_list<WorkedExample>{
             {"sums", "7 × 8", "56", "54"},
             {"sums", "15 − 8", "7", "-7"},
             {"sums", "56 : 8", "7", "48", "de"},
             {"order-of-operations", "8 + 4 × 4^2", "72", "264"},
             {"negative-numbers", "-5 × (2 - 8)", "30", "-30"},
             {"add-fractions", "1 1/2 + 1/4", "14/8", "1 2/6"},
             {"add-decimals", "0,1 + 0,2", "0,3", "0.3", "fr-FR"},
             {"multiply-decimals", "6.3 × 10,000", "63,000", "63"},
             {"missing-numbers", "35 ÷ ? = 7", "5", "245"},
             {"remainders", "21 ÷ 4", "5 r 1", "4 r 5"},
             {"rounding", "Round 6.55 to 1 decimal place", "6.6", "6.5"},
             {"factors", "A factor of 42", "14", "4"},
             {"ratio", "Simplify 16 : 40", "2 : 5", "5 : 2"},
             {"substitution", "x^2 - y when x = -3, y = 5", "4", "-14"},
             {"expand-brackets", "-3(3x - 8)", "24 - 9x", "-9x - 24"},
             {"two-step-equations", "x/2 - 6 = 3", "18", "12"},
             {"sequences", "15, 7, ?, -9", "-1", "1"},
             {"tell-the-time", "(clock 2:45)", "14 h 45", "14:45", "fr-FR"},
             {"elapsed-time", "25 minutes after 12:45", "1:10", "13:10"},
             {"count-money", "(notes £5) (coins 50p + 10p)", "£5.60", "£5.6"},
             {"count-money", "(coins 25¢ + 5¢)", "$0.30", "30p", "en-US"},
             {"area", "Area (l-shape 7 cm by 4 cm by 4 cm by 2 cm)", "22 cm²", "22 cm"},
             {"angles", "(triangle-angles 45 + 67 + ?)", "68°", "248°"},
             {"shapes", "(shape square 1)", "rectangle", "triangle"},
             {"first-sounds", "(picture kitchen-knife)", "n", "k"},
             {"first-sounds", "(picture flashlight)", "f", "t", "en-US"},
             {"last-sounds", "(picture thumb)", "m", "b"},
             {"digraphs", "(picture three) ___ree", "th", "f"},
             {"rhymes", "(picture cow)", "bow", "(picture bow)"},
             {"spelling-patterns", "g__t", "got", "gowt"},
             {"german-words", "(picture ant)", "Ameise", "Amiese"}}) {
        BOOST_TEST_INFO_SCOPE(one.question);
        BOOST_TEST(is_right(one.topic, one.question, one.right, one.tag));
        BOOST_TEST(!is_right(one.topic, one.question, one.wrong, one.tag));
    }
}

BOOST_AUTO_TEST_CASE(it_throws_at_what_it_was_not_taught_and_at_what_has_no_answer) {
    for (const auto& [topic, question, tag] : std::initializer_list<std::array<const char*, 3>>{
             {"calculus", "1 + 1", "en-GB"},
             {"sums", "1 + 1", "ja-JP"},
             {"sums", "Seven eights", "en-GB"},
             {"sums", "7 × 8", "de-DE"},
             {"sums", "7 ÷ 0", "en-GB"},
             {"missing-numbers", "0 × ? = 0", "en-GB"},
             {"place-value", "What is the 1 worth in 3114?", "en-GB"},
             {"sequences", "1, 2, 4, ?", "en-GB"},
             {"perimeter", "Perimeter (right-triangle 3 cm by 4 cm by 6 cm)", "en-GB"},
             {"rhymes", "(picture nothing)", "en-GB"}}) {
        BOOST_TEST_INFO_SCOPE(question);
        BOOST_CHECK_THROW(is_right(topic, question, "1", tag), std::runtime_error);
    }
}

BOOST_AUTO_TEST_CASE(the_marking_finds_each_kind_of_fault_in_a_pool) {
    BOOST_TEST(faults_among("sums", {{"7 × 8", "54", {"63"}}}) == "7 × 8: the answer 54 is wrong");
    BOOST_TEST(faults_among("add-fractions", {{"1/4 + 1/4", "1/2", {"2/4"}}}) ==
               "1/4 + 1/4: the wrong answer 2/4 is right");
    Questions factors{{"A factor of 6", "2", {"4"}}, {"A factor of 25", "5", {"3"}}};
    BOOST_TEST(faults_among("factors", factors) == "A factor of 6: a neighbour's 3 is right too");
    factors[0].also_right = {"3"};
    BOOST_TEST(faults_among("factors", factors).empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
