
#include "compiler/pipeline/4_layout/page/page_text.hpp"
#include "tests/support/raster.hpp"

namespace mazepress::testing {
namespace {

constexpr const char* crowded = "seed: s49\ndifficulty: 1\nmazes: 4\n";

/// All that is printed on one pupil's puzzle pages, as a checksum of each page's SVG.
std::vector<std::string> pages_of(const Scratch& scratch, const std::string& pupil,
                                  const std::string& manifest) {
    std::vector<std::string> pages;
    const Json report = scratch.check(manifest);
    const auto sums = lines_of(scratch.output_of(
        "rm -rf out; mazepress export m.yaml --pages --format svg -o out; md5sum out/* | cut -c 1-32"));
    for (const Json& maze : report["mazes"]) {
        if (maze.value("pupil", "") == pupil) pages.push_back(sums.at(maze["page"].get<std::size_t>() - 1));
    }
    BOOST_REQUIRE(!pages.empty());
    return pages;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(version_2_tests, Scratch)

BOOST_AUTO_TEST_CASE(in_version_1_a_note_says_when_one_pupil_moves_anothers_maze) {
    const Json report = check(std::string(crowded) + "roster: [Ada, Ben]", "--strict");
    BOOST_TEST(has(report["diagnostics"].dump(), "for 'Ben', was replaced because 'Ada' has the same one"));
    BOOST_TEST(equals(each(report, "number"), "[1,2,3,4,5,6,7,8]"));
    BOOST_TEST(equals(check(std::string(crowded) + "roster: [Ben]")["diagnostics"], "[]"));
}

BOOST_AUTO_TEST_CASE(no_arrival_departure_or_reroll_changes_another_pupils_pages) {
    for (const std::string keys :
         {"", "order: pupil\nduplex: yes\n", "mazes_per_page: 2\nanswers: next_page\n"}) {
        const auto bens = [&](const char* roster, const char* on_sheet) {
            return pages_of(
                *this, "Ben",
                fmt::format("version: 2\n{}{}sheets: [{{{}}}, {{roster: none}}, {{mazes: 3}}]\n{}", crowded,
                            keys, on_sheet, roster));
        };
        const std::vector<std::string> alone = bens("roster: [Ben]", "");
        BOOST_TEST(bens("roster: [Ada, Cy, Ben, Di]", "") == alone, keys);
        BOOST_TEST(
            bens("roster: [Ada, Ben]\nreroll: [{pupil: Ada}, 1]", "reroll: [{pupil: ada, maze: 2}]") == alone,
            keys);
    }
}

BOOST_AUTO_TEST_CASE(pupils_who_share_a_given_name_are_independent_too) {
    const auto seeds = [&](const char* rows) {
        write("class.csv", std::string("Primer apellido,Nombre\n") + rows);
        return each(check("version: 2\nseed: s\nroster: class.csv"), "seed");
    };
    BOOST_TEST(seeds("Pluma,Nora\nMuestra,Nora\n")[1] == seeds("Muestra,Nora\n")[0]);
}

BOOST_AUTO_TEST_CASE(each_pupils_mazes_and_pages_are_numbered_from_one) {
    const Json report = build(
        "version: 2\nseed: s\ngrid: 5x5\nstamp: no\nroster: [Ada, Ben]\nsheets: [{mazes: 2}, {title: Last}]",
        "--strict");
    BOOST_TEST(equals(each(report, "number"), "[1,2,1,2,3,3]"));
    BOOST_TEST(equals(each(report, "page"), "[1,2,3,4,5,6]"));
    BOOST_TEST(words_by_page(*this).at(5).back().text == "3");
    BOOST_TEST(has(page_text(12), "Ben · Maze 3 · Last"));
    BOOST_TEST(has(page_text(12), "Maze on page 3\n"));
    BOOST_TEST(lacks(read("m.pdf"), "/PageLabels"));
    BOOST_TEST(output_of("mazepress export m.yaml --format svg -o out; ls out | wc -l") == "6\n");
}

BOOST_AUTO_TEST_CASE(a_version_only_sets_defaults) {
    const auto mazes = [&](const char* keys) {
        return check(fmt::format("{}\n{}roster: [Ada, Ben]", keys, crowded))["mazes"];
    };
    BOOST_TEST(mazes("version: 2") != mazes(""));
    BOOST_TEST(mazes("version: 2") ==
               mazes("version: 1\nunique_within: pupil\nnumber_within: pupil\nalgorithm: designer"));
    write("style.yaml", "unique_within: pack\nnumber_within: pack\nalgorithm: backtracker");
    BOOST_TEST(mazes("version: 2\ntemplate: style.yaml") == mazes(""));
    write("style.yaml", "version: 2");
    BOOST_TEST(mazes("template: style.yaml") == mazes("version: 2"));
    BOOST_TEST(mazes("version: 1\ntemplate: style.yaml") == mazes(""));
}

BOOST_AUTO_TEST_CASE(a_reroll_says_whose_maze_it_is) {
    const std::string manifest =
        "version: 2\nseed: s\ngrid: 6x6\nmazes: 2\nroster: [Ada, {name: Ben, id: 7}]\nreroll: ";
    for (const char* reroll : {"[{pupil: ben, maze: 2}]", "{pupil: 7, maze: 2}"}) {
        BOOST_TEST(equals(each(check(manifest + reroll, "--strict"), "seed"),
                          R"(["s/ada", "s/ada-2", "s/7", "s/7-2.2"])"));
    }
    BOOST_TEST(has(refusal(manifest + "[2]"), "name the pupil, as in 'reroll: [{pupil: "));
    BOOST_TEST(has(refusal(manifest + "[{pupil: Ben, maze: 3}]"),
                   "there is no maze 3 to reroll: 'Ben' has 2 mazes"));
    BOOST_TEST(has(refusal(manifest + "[{pupil: Bem}]", "--strict"), "did you mean 'Ben'?"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
