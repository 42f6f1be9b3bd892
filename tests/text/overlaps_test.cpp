#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

constexpr const char* for_a_printer = "printer: kdp\npaper: 6x9in\npages: 24";

struct Overlapping : Scratch {
    /// Prints the letters as a title in own.ttf, and returns what survey_glyphs.py finds in the PDF.
    Json survey(const std::string& letters, const char* keys, const char* pdf = "m.pdf") const {
        build(fmt::format("seed: 1\ntemplate: plain\nanswers: none\nheading_font: own.ttf\ntitle: '{}'\n{}",
                          letters, keys));
        BOOST_TEST(has(page_text(1), letters));
        return Json::parse(output_of(fmt::format(
            R"(rm -f font-*; mutool extract {} >/dev/null 2>&1
               /usr/bin/python3 "$SOURCE"/tests/text/survey_glyphs.py '{}' own.ttf font-*.ttf)",
            pdf, letters)));
    }

    void copy_font(const char* pattern) const {
        output_of(fmt::format("cp \"$(fc-match -f '%{{file}}' '{}')\" own.ttf", pattern));
    }
};

/// Checks that just these letters overlapped, and that they alone were redrawn, in the same shapes.
void check_merged(const Json& found, const char* letters) {
    BOOST_TEST(found.at("overlapped") == letters);
    BOOST_TEST(found.at("rewritten") == letters);
    for (const char* fault : {"overlaps", "flagged", "misshapen", "too_large"})
        BOOST_TEST(found.at(fault) == "", fault << ": " << found.at(fault));
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(overlaps_tests, Overlapping)

BOOST_AUTO_TEST_CASE(andikas_overlaps_are_merged_and_its_other_letters_are_untouched) {
    for (const char* pattern : {"Andika:style=Regular", "Andika:style=Bold"}) {
        copy_font(pattern);
        check_merged(survey("MazeKNWktfxy689&#çéñłęö", for_a_printer), "MeKNWktfxy69&#çéłę");
    }
}

BOOST_AUTO_TEST_CASE(each_kind_of_overlap_is_merged_in_a_variable_fonts_instance) {
    output_of("/usr/bin/python3 \"$SOURCE\"/tests/text/overlapping_font.py");
    check_merged(survey("ABCDEFGHIJKO", for_a_printer), "ABCDEFGH");
}

BOOST_AUTO_TEST_CASE(a_font_that_is_embedded_whole_has_its_printed_letters_merged) {
    copy_font("Andika:style=Bold");
    output_of(R"(/usr/bin/python3 -c '
from fontTools.ttLib import TTFont
font = TTFont("own.ttf")
font["OS/2"].fsType = 0x100
font.save("whole.ttf")'; mv whole.ttf own.ttf)");
    check_merged(survey("Mazé", for_a_printer), "Mé");
}

BOOST_AUTO_TEST_CASE(with_no_printer_only_the_cover_is_merged) {
    copy_font("Andika:style=Bold");
    check_merged(survey("WÖRK", "cover: yes", "m-cover.pdf"), "WRK");
    BOOST_TEST(survey("WÖRK", "cover: yes").at("overlaps") == "WRK");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
