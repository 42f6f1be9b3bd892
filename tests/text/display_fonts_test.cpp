#include "compiler/graphics/text/display_fonts.hpp"

#include "compiler/cli/posix/host.hpp"
#include "compiler/pipeline/4_layout/canvas/lettering.hpp"
#include "compiler/pipeline/6_write/pdf/pdf.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

struct Lettered : Scratch {
    /// Letters the text on a page of the manifest's first sheet, as m.pdf. Returns the names of its fonts.
    std::string fonts_of(const std::string& text, Voice voice, const std::string& keys = "") const {
        write("m.yaml", "seed: 1\n" + keys);
        const Host host(1);
        Compilation compiled({path_to("m.yaml")}, host.platform());
        BOOST_TEST_REQUIRE(!compiled.diagnostics.has_errors());
        Canvas canvas(compiled.manifest.pack, compiled.manifest.sheets.front(), compiled.typefaces);
        letter_to_fill(canvas, {text}, {20, 20, 190, 120}, 40, {.colour = black, .voice = voice});
        Document document;
        document.pages.push_back(std::move(canvas).finish().page);
        write("m.pdf", write_pdf(document, std::nullopt, Workers()));
        return output_of("pdffonts m.pdf | awk 'NR > 2 {print substr($1, 8)}' | sort | xargs");
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(display_fonts_tests, Lettered)

BOOST_AUTO_TEST_CASE(each_voice_has_its_font_and_stays_text) {
    for (const auto& [voice, font] :
         {std::pair(Voice::plain, "Andika-Bold\n"), std::pair(Voice::playful, "Grandstander-ExtraBold\n"),
          std::pair(Voice::stately, "YesevaOne-Regular\n")}) {
        BOOST_TEST(fonts_of("Łamigłówka", voice) == font);
        BOOST_TEST(has(page_text(1), "Łamigłówka"));
    }
}

BOOST_AUTO_TEST_CASE(a_chosen_font_wins_over_a_voice) {
    write("own.yaml", "heading_font: DejaVu Serif");
    for (const auto& [keys, font] : {std::pair("font: Andika", "Andika-Bold\n"),
                                     std::pair("heading_font: DejaVu Sans", "DejaVuSans-Bold\n"),
                                     std::pair("template: dyslexia", "Andika-Bold\n"),
                                     std::pair("theme: own.yaml", "DejaVuSerif-Bold\n")}) {
        BOOST_TEST(fonts_of("Mazes", Voice::playful, keys) == font, keys);
    }
}

BOOST_AUTO_TEST_CASE(a_letter_that_a_display_font_lacks_comes_from_a_bold_one) {
    BOOST_TEST(fonts_of("Mazes Їжак", Voice::playful) == "Andika-Bold Grandstander-ExtraBold\n");
    BOOST_TEST(fonts_of("Mazes Їжак ґєі", Voice::stately) == "YesevaOne-Regular\n");
}

BOOST_AUTO_TEST_CASE(both_fonts_cover_each_latin_language_and_may_be_subset) {
    const std::u32string_view letters =
        U"àáâãäæçèéêëìíîïñòóôõöœùúûüÿßąćęłńśźżÀÁÂÃÄÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖŒÙÚÛÜŸĄĆĘŁŃŚŹŻ¿¡ºª«»„“”‘’–—…·€";
    for (const Font* font : {&playful_font(), &stately_font()}) {
        BOOST_TEST(font->allows_subsetting());
        for (char32_t letter = ' '; letter <= '~'; ++letter) BOOST_TEST(font->covers(letter));
        for (const char32_t letter : letters)
            BOOST_TEST(font->covers(letter), font->path() << " lacks " << static_cast<int>(letter));
    }
}

BOOST_AUTO_TEST_CASE(the_playful_a_and_g_are_not_the_fonts_usual_ones_of_two_storeys) {
    const Host host(1);
    Typefaces typefaces(host.platform().files, host.platform().fonts);
    const Line line = typefaces.playful().shape("ag", Direction::left_to_right);
    BOOST_TEST(line.runs.at(0)->glyphs.at(0).id != *playful_font().glyph_for('a'));
    BOOST_TEST(line.runs.at(0)->glyphs.at(1).id != *playful_font().glyph_for('g'));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
