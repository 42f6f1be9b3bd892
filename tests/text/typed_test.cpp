#include <fmt/ranges.h>

#include <utility>

#include "compiler/foundation/typed/diagrams.hpp"
#include "compiler/foundation/typed/maths.hpp"
#include "tests/support/raster.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

/// Italics stand between stars, and the parts of a fraction, a power or a root in braces.
std::string marked_up(const Maths& maths) {
    std::string text;
    for (const MathsPart& part : maths) {
        switch (part.kind) {
            case MathsPart::Kind::upright: text += part.text; break;
            case MathsPart::Kind::italic: text += '*' + part.text + '*'; break;
            case MathsPart::Kind::space:
            case MathsPart::Kind::tie: text += ' '; break;
            case MathsPart::Kind::gap: text += "[]"; break;
            case MathsPart::Kind::fraction:
                text += fmt::format("{{{}|{}}}", marked_up(part.over), marked_up(part.under));
                break;
            case MathsPart::Kind::raised: text += fmt::format("^{{{}}}", marked_up(part.over)); break;
            case MathsPart::Kind::root:
                text += fmt::format("root{}{{{}}}", part.text, marked_up(part.over));
                break;
        }
    }
    return text;
}

Pictured pictured(std::string_view text) {
    return read_diagrams(text, [](std::string_view name) { return name == "duck" || name == "🦊"; });
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(typed_tests, Scratch)

BOOST_AUTO_TEST_CASE(maths_is_read_as_a_textbook_sets_it) {
    for (const auto& [typed, set] : std::initializer_list<std::pair<const char*, const char*>>{
             {"3/4 + 1 1/2", "{3|4} + 1 {1|2}"},
             {"¾ of 20", "{3|4} of 20"},
             {"(x + 1)/2", "{*x* + 1|2}"},
             {"3/4x = 6", "{3|4}*x* = 6"},
             {"3/(4x)", "{3|4*x*}"},
             {"2^3^2", "2^{3^{2}}"},
             {"3(a-2b)", "3(*a*−2*b*)"},
             {"10-3", "10−3"},
             {"The data show 3/4 agree", "The data show {3|4} agree"},
             {"x^2", "*x*^{2}"},
             {"2^-1", "2^{−1}"},
             {"10^(n + 1)", "10^{*n* + 1}"},
             {"15 cm²", "15 cm^{2}"},
             {"sqrt(49) - 10", "root{49} − 10"},
             {"√49", "root{49}"},
             {"∛8", "root3{8}"},
             {"-3 - 5", "−3 − 5"},
             {"3 x 4", "3 × 4"},
             {"3 * 4", "3 × 4"},
             {"3x - 4 = 11", "3*x* − 4 = 11"},
             {"Find x if 2x = 8", "Find *x* if 2*x* = 8"},
             {"3 + ? = 7", "3 + [] = 7"},
             {"3 + __ = 7", "3 + [] = 7"}}) {
        BOOST_TEST(marked_up(read_maths(typed)) == set);
    }
}

BOOST_AUTO_TEST_CASE(what_is_not_maths_is_left_alone) {
    for (const char* typed : {"25/12/2026", "It is due on 3/4", "03/04", "2025/2026", "and/or", "60 km/h",
                              "The war of 1914-18", "a well-known x-ray", "open 24/7", "5 m", "20p", "3 / 4",
                              "What is a noun?", "I am a cat", "w/o", "5-10", "1939-45"})
        BOOST_TEST(marked_up(read_maths(typed)) == typed);
}

BOOST_AUTO_TEST_CASE(a_tall_tower_of_powers_is_written_in_one_line) {
    std::string tower = "2";
    for (int storey = 0; storey < 100; ++storey) tower = fmt::format("2^({})", tower);
    BOOST_TEST(in_one_line(tower).ends_with("2^2²"));
}

BOOST_AUTO_TEST_CASE(a_question_that_yaml_cuts_at_a_comma_or_a_colon_is_refused) {
    for (const char* question : {"[If x = 3, what is 2x?, 6]", "[Where is A?, (3, 4), (4, 3)]",
                                 "[Solve: 2x = 6, 3]", "Solve: x + 1 = 3"})
        BOOST_TEST(
            has(refusal(fmt::format("version: 2\nquiz:\n  questions:\n    - {}\n    - a = b", question)),
                "put quotes round"));
    BOOST_TEST(has(refusal("version: 2\nlanguage: de\nquiz: {questions: [[1,5 + 1, 2,5], a = b]}"), "1,5"));
}

BOOST_AUTO_TEST_CASE(a_fraction_is_printed_with_its_top_over_its_bottom) {
    build(
        "version: 2\nseed: 1\nboard: boxes\nsteps: 3\nquiz: {questions: [[71/83, 1], [x^59, 2], [c, 3], [d, "
        "4]]}");
    const std::vector<Word> words = words_by_page(*this).front();
    const auto first = [&](const char* text) {
        const auto found = std::ranges::find(words, text, &Word::text);
        BOOST_TEST_REQUIRE((found != words.end()), text);
        return found->box;
    };
    const Box top = first("71");
    BOOST_TEST(std::ranges::any_of(words, [&](const Word& word) {
        return word.text == "83" &&
               length(word.box.centre() - top.centre() - Point{0, 0.8 * top.height()}) < 3;
    }));
    BOOST_TEST(first("59").height() < top.height());
    BOOST_TEST(has(output_of("pdffonts m.pdf"), "Italic"));
}

BOOST_AUTO_TEST_CASE(pictures_are_taken_out_of_a_text) {
    const Pictured clock = pictured("What time? (clock 14.45) Look closely.");
    BOOST_TEST((clock.above == "What time?" && clock.below == "Look closely."));
    BOOST_TEST(clock.diagrams.at(0).numbers == std::vector({14, 45}));
    BOOST_TEST(pictured("(pictures 7 ducks)").diagrams.size() == 7U);
    BOOST_TEST(pictured("🦊 + 🦊").diagrams.size() == 3U);
    BOOST_TEST(pictured("(ten-frame 14)").diagrams.at(1).numbers.front() == 4);
    BOOST_TEST(pictured("(pie 5/4)").diagrams.at(1).numbers == std::vector({1, 4}));
    BOOST_TEST(pictured("(coins 20 ct + 1 €)").diagrams.at(1).texts.front() == "1 €");
    BOOST_TEST(pictured("(line-angles 130 + ?)").diagrams.at(0).numbers == std::vector({130, 50}));
    BOOST_TEST(pictured("(rectangle 5 cm x 2.5 cm)").diagrams.at(0).numbers == std::vector({500, 250}));
}

BOOST_AUTO_TEST_CASE(what_cannot_be_drawn_stays_text) {
    for (const char* typed :
         {"(clock 25:00)", "(dice 7)", "(pie 1/0)", "(pictures 31 duck)", "(picture dodo)",
          "(triangle-angles 90 + 90 + ?)", "(l-shape 4 by 4 by 5 by 1)"}) {
        const Pictured read = pictured(typed);
        BOOST_TEST((read.diagrams.empty() && read.above == typed && read.spoilt.size() == 1), typed);
    }
    BOOST_TEST(pictured("Add (3 + 4) to it (if you can)").spoilt.empty());
    write("m.yaml",
          "version: 2\nseed: 1\nboard: boxes\nquiz: {questions: ['(clock 25:00) = a', b = 2, c = 3, d = 4]}");
    BOOST_TEST(has(said_by("mazepress m.yaml --strict"), "looks like a picture"));
    BOOST_TEST(has(page_text(1), "25:00"));
}

BOOST_AUTO_TEST_CASE(a_teachers_own_picture_stands_in_a_box_and_on_a_stone) {
    output_of("cp \"$SOURCE\"/samples/pictures/*.png .");
    build(R"(
version: 2
seed: 1
answers: none
sheets:
  - quiz: {questions: [(picture rocket.png) = rocket, (picture fox) = fox, (dice 3) = three, (dice 4) = four]}
  - stones: {right: [(picture planet.png)], wrong: [(picture fox), (picture duck)]})",
          "--strict --depfile m.d");
    for (const int page : {1, 2})
        BOOST_TEST(count_lines(fmt::format("pdfimages -list -f {0} -l {0} m.pdf", page), "' image '") > 0);
    BOOST_TEST(has(read("m.d"), "rocket.png"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
