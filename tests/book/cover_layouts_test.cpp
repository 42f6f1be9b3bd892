#include "compiler/model/manifest/own_page.hpp"
#include "tests/support/raster.hpp"

namespace mazepress::testing {
namespace {

struct Covers : Scratch {
    /// Builds a book, and keeps the front of its cover as a thumbnail.
    std::string front_of(const std::string& name, std::string_view cover,
                         std::string_view keys = "theme: dinosaurs\nscene: yes") const {
        build(fmt::format("version: 2\ntemplate: book\nseed: 1\ntitle: Maze Time\nauthor: Example "
                          "Press\nmazes: 24\ngrid: 6x6\n"
                          "printer: kdp\ncover: {{{}}}\n{}",
                          cover, keys),
              "--strict");
        output_of(
            fmt::format("pdftoppm -scale-to-y 160 -scale-to-x -1 -png m-cover.pdf | convert - -gravity east "
                        "-crop 120x160+0+0 +repage {}.png",
                        name));
        return page_text(1, "m-cover.pdf");
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(cover_layouts_tests, Covers)

BOOST_AUTO_TEST_CASE(
    each_layout_passes_preflight_with_all_its_words_and_is_unlike_the_others_as_a_thumbnail) {
    std::vector<std::string> drawn;
    for (const std::string_view layout : cover_layout_names) {
        const std::string name(layout);
        const std::string text = front_of(
            name,
            fmt::format("layout: {}, series: Quest, volume: 1, badges: [Alpha, Beta, '{{mazes}}x']", layout),
            "theme: dinosaurs\nscene: yes\nsubtitle: For beginners");
        for (const char* part :
             {"Time", "Quest · Book 1", "For beginners", "Alpha", "Beta", "24x", "Example Press"})
            BOOST_TEST(has(text, part), layout << " lacks " << part);
        for (const std::string& other : drawn)
            BOOST_TEST(pixels_unlike(name + ".png", other + ".png", 15) > 0.25 * 120 * 160,
                       layout << " is like " << other);
        drawn.push_back(name);
    }
}

BOOST_AUTO_TEST_CASE(each_layout_suits_a_small_a_square_and_a_wide_book_with_no_theme) {
    for (const std::string_view layout : cover_layout_names) {
        for (const char* paper : {"5x8in", "8.5x8.5in", "8.25x6in"})
            BOOST_TEST(
                has(front_of("front", fmt::format("layout: {}", layout), fmt::format("paper: {}", paper)),
                    "mazes"));
    }
}

BOOST_AUTO_TEST_CASE(the_usual_badges_are_true_and_can_be_left_off) {
    const std::string text = front_of("front", "layout: band", "sheets: [{age: 5}, {age: 7}]");
    BOOST_TEST((has(text, "48 mazes") && has(text, "Ages 5–7")));
    BOOST_TEST(lacks(front_of("front", "badges: no", ""), "mazes"));
    BOOST_TEST(has(refusal("title: T\ncover: {badges: [a, b, c, d]}"), "no more than 3 badges"));
}

BOOST_AUTO_TEST_CASE(volumes_of_a_series_differ_in_their_star_and_their_colour) {
    front_of("one", "series: Quest, volume: 1");
    front_of("two", "series: Quest, volume: 2");
    BOOST_TEST(pixels_unlike("one.png", "two.png", 15) > 0.25 * 120 * 160);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
