#include "compiler/pipeline/1_read/keys/keys.hpp"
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

BOOST_FIXTURE_TEST_SUITE(versions_tests, Scratch)

BOOST_AUTO_TEST_CASE(in_version_1_no_pupil_moves_anothers_maze_either) {
    const Json both = check(std::string(crowded) + "roster: [Ada, Ben]", "--strict");
    const Json seeds = each(both, "seed");
    BOOST_TEST(Json(seeds.begin() + 4, seeds.end()) ==
               each(check(std::string(crowded) + "roster: [Ben]"), "seed"));
    BOOST_TEST(equals(each(both, "number"), "[1,2,3,4,5,6,7,8]"));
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
    BOOST_TEST(mazes("version: 2") == mazes("version: 1\nnumber_within: pupil\nalgorithm: designer"));
    write("style.yaml", "number_within: pack\nalgorithm: backtracker");
    BOOST_TEST(mazes("version: 2\ntemplate: style.yaml") == mazes(""));
    write("style.yaml", "version: 2");
    BOOST_TEST(mazes("template: style.yaml") == mazes("version: 2"));
    BOOST_TEST(mazes("version: 1\ntemplate: style.yaml") == mazes(""));
}

BOOST_AUTO_TEST_CASE(version_1_can_be_written_in_todays_keys) {
    const std::string old_defaults =
        "version: 2\nnumber_within: pack\ncue: none\nbinding: left\ncontents: all\nstamp: no\n";
    const std::string plain = "algorithm: backtracker\nedge: cells\n";
    for (const auto& [old, today] : std::vector<std::pair<std::string, std::string>>{
             {"outline: heart", plain + "outline: heart"},
             {"theme: sea\nmazes: 3", "algorithm: backtracker\ntheme: sea\nmazes: 3"},
             {"puzzle: [keys, maze]\nmazes: 2",
              "puzzle: [keys, maze]\nmazes: 2\nalgorithm: [designer, backtracker]"},
             {"age: 6", plain + "cell: 14\nwall: 1"},
             {"age: 6", plain + "age: 6\ndifficulty: any"},
             {"trail: {words: [friend]}", plain + "trail: {words: [friend]}\ngrid: 20x20"},
             {"facing_pages: yes\nanswers_per_page: 4\nsheets: [{}, {margin: 20}]",
              plain + "facing_pages: yes\nanswers_per_page: 4\nsheets: [{}, {margin: 20, answers_section: "
                      "B}]"}}) {
        write("old.yaml", "seed: s\nstamp: no\n" + old);
        write("today.yaml", fmt::format("seed: s\n{}{}", old_defaults, today));
        BOOST_TEST((output_of("mazepress old.yaml -o -") == output_of("mazepress today.yaml -o -")), old);
    }
}

BOOST_AUTO_TEST_CASE(a_pupils_own_level_still_sizes_a_version_1_trail) {
    write("class.csv", "Name,Difficulty\nCy,\nDi,6\n");
    const std::string manifest = "seed: s\nroster: class.csv\n";
    const Json trails = check(manifest + "trail: {words: [cat]}");
    const Json plain = check(manifest);
    for (const char* field : {"columns", "rows"}) BOOST_TEST(each(trails, field) == each(plain, field));
    BOOST_TEST(equals(each(trails, "rows"), "[20,22]"));
}

BOOST_AUTO_TEST_CASE(the_command_line_alone_is_version_1) {
    const Json maze =
        Json::parse(output_of("mazepress check --json --set age=7 --set outline=heart"))["mazes"][0];
    BOOST_TEST(maze == check("version: 1\nage: 7\noutline: heart")["mazes"][0]);
    BOOST_TEST((maze["algorithm"] == "backtracker" && maze["edge"] == "cells" && maze["cell_mm"] == 9.7));
}

BOOST_AUTO_TEST_CASE(a_retired_key_gets_only_a_note_wherever_it_is_written) {
    const auto expect_a_note = [&](const std::string& key, const std::string& manifest,
                                   const std::string& set) {
        for (const char* version : {"1", "2"}) {
            const Json said = check(fmt::format("version: {}\nseed: s\ngrid: 5x5\n{}", version, manifest),
                                    "--strict " + set)["diagnostics"];
            BOOST_TEST((said.size() == 1 && said[0]["key"] == key), manifest << set << said);
        }
    };
    for (const Key& key : retired_keys()) {
        const std::string name(key.name);
        for (const std::string_view value :
             name == "unique_within" ? Names{"pack", "pupil"} : Names{"yes", "no"}) {
            const std::string line = fmt::format("{}: {}", name, value);
            write("style.yaml", line);
            expect_a_note(name, line, "");
            expect_a_note(name, "template: style.yaml", "");
            expect_a_note(name, "", fmt::format("--set {}={}", name, value));
            if (key.scope == Scope::pack) continue;
            expect_a_note(name, fmt::format("sheets: [{{{}}}]", line), "");
            expect_a_note(name, fmt::format("table: \"week,{}\\n1,{}\"", name, value), "");
        }
        BOOST_TEST(has(refusal(name + ": perhaps"), "must be"));
    }
}

/// The release that wrote these locks placed a trail's items otherwise, replaced one pupil's maze for
/// another's sake, and made some seeds from a part of a name. A maze counts as locked only if it has its
/// recorded walls.
BOOST_AUTO_TEST_CASE(locks_of_version_1_manifests_keep_their_walls) {
    output_of("cp \"$SOURCE\"/tests/release/lock-2/* .");
    for (const auto& [name, count] : {std::pair("ages", 11U), {"class", 17U}, {"trails", 14U}}) {
        const auto report = [&, file = name] {
            return Json::parse(
                output_of(fmt::format("mazepress check version-1-{}.yaml --json --strict", file)));
        };
        // The tags by which sheets are recognised must not change either, or a later edit could lose mazes.
        const std::string recorded = fmt::format("grep -oE 'known_by.*|walls.*' version-1-{}.lock", name);
        const std::string approved = output_of(recorded);
        const Json before = report();
        BOOST_TEST(each(before, "locked") == Json(std::vector(count, true)), name);
        BOOST_TEST(equals(before["lock"], R"({"new":[], "gone":[], "moved":[]})"));
        output_of(fmt::format("mazepress -q lock version-1-{}.yaml", name));
        BOOST_TEST(output_of(recorded) == approved);
        const Json after = report();
        BOOST_TEST(after["mazes"] == before["mazes"]);
        BOOST_TEST(lacks(after["diagnostics"].dump(), "lock-lacks-lessons"));
    }
    BOOST_TEST(run("grep -iE 'nora|theo|lena|birk|jonas|sample' version-1-class.lock").status == 1);
    BOOST_TEST(lacks(output_of("mazepress -q version-1-class.yaml -o - | pdftotext - -"), "birknlen"));
}

BOOST_AUTO_TEST_CASE(a_pupil_keeps_an_older_locks_mazes_when_a_namesake_comes_or_goes) {
    output_of("cp \"$SOURCE\"/tests/release/lock-2/* .; mazepress -q lock version-1-class.yaml");
    const auto seeds_after = [&](const char* edit) {
        const Json report = Json::parse(output_of(
            fmt::format("sed -i '{}' given-names.csv; mazepress check version-1-class.yaml --json", edit)));
        Json seeds;
        for (const Json& maze : report["mazes"]) {
            if (maze["pupil"] == "Nora Pike") seeds.push_back({maze["seed"], maze["locked"]});
        }
        return seeds;
    };
    const Json approved = seeds_after("");
    BOOST_TEST((approved.size() == 2U && approved[0][1] == true));
    BOOST_TEST(seeds_after("1a Nora,,Sample,") == approved);
    BOOST_TEST(seeds_after("2,3d") == approved);
}

BOOST_AUTO_TEST_CASE(sheets_under_an_older_lock_can_be_swapped_and_retitled) {
    output_of("cp \"$SOURCE\"/tests/release/lock-2/version-1-ages.* .");
    output_of(
        "sed -i -e '8{h;d}' -e '9G' version-1-ages.yaml; sed -i 's/{puzzle/{title: Keys, puzzle/' *.yaml");
    const Json report = Json::parse(output_of("mazepress check version-1-ages.yaml --json --strict"));
    BOOST_TEST(equals(report["lock"], R"({"new":[], "gone":[], "moved":[[9,8],[10,9],[8,10]]})"));
}

BOOST_AUTO_TEST_CASE(an_older_lock_still_guards_the_words_of_its_trails) {
    output_of("cp \"$SOURCE\"/tests/release/lock-2/version-1-trails.* .");
    const std::string approved = read("version-1-trails.yaml");
    const auto said_of = [&](const char* edit) {
        write("version-1-trails.yaml", approved);
        return run(fmt::format("sed -i '{}' version-1-trails.yaml; mazepress check version-1-trails.yaml",
                               edit))
            .err;
    };
    BOOST_TEST(has(said_of(""), "locked without a record of the lesson"));
    BOOST_TEST(has(said_of("s/whale/shark/"), "maze 10 is locked, but the lesson would have other"));
    write("version-1-trails.yaml", approved);
    output_of("mazepress -q lock version-1-trails.yaml");
    BOOST_TEST(has(said_of("s/cue: word/cue: none/"), "maze 10 is locked, but the lesson would have other"));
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
