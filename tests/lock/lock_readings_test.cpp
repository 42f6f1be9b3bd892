#include "tests/support/scratch.hpp"

// Edits that a lock could misread, and what it holds of pupils and lessons.
namespace mazepress::testing {
namespace {

constexpr const char* ramped = "version: 2\nseed: a\ndifficulty: 2 to 4\nanswers: none\nsheets: ";

Json approve(const Scratch& scratch, const std::string& manifest) {
    scratch.output_of("rm -f m.lock");
    Json report = scratch.check(manifest);
    scratch.output_of("mazepress lock m.yaml");
    return report;
}

/// For each maze, its number in the approved book, or 0 if it is new.
Json approved_numbers(const Json& now, const Json& approved) {
    Json numbers = Json::array();
    const Json seeds = each(approved, "seed");
    for (const Json& maze : now["mazes"])
        numbers.push_back(maze["locked"] ? std::ranges::find(seeds, maze["seed"]) - seeds.begin() + 1 : 0);
    return numbers;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(lock_readings_tests, Scratch)

BOOST_AUTO_TEST_CASE(the_right_mazes_stay_when_sheets_are_deleted_and_renumbered) {
    for (const auto& [before, after, kept] : std::initializer_list<std::array<const char*, 3>>{
             {"[{puzzle: keys, mazes: 2}, {puzzle: one-way, mazes: 2}]", "[{puzzle: one-way, mazes: 2}]",
              "[3,4]"},
             {"[{chapter: Part 1, mazes: 2}, {chapter: Part 2, mazes: 3}, {chapter: Part 3, mazes: 4}]",
              "[{chapter: Part 1, mazes: 2}, {chapter: Part 2, mazes: 4}]", "[1,2,6,7,8,9]"},
             {"[{chapter: Part 1}, {chapter: Part 2}]",
              "[{chapter: Part 1, mazes: 2}, {chapter: Part 2}, {chapter: Part 3}]", "[0,0,1,2]"},
             {"[{chapter: Part 1}, {chapter: Part 2}, {chapter: Part 3}]",
              "[{chapter: Part 1}, {chapter: Part 3}]", "[1,3]"},
             {"[{}, {shape: hex}, {}]", "[{shape: hex}, {}]", "[2,3]"},
             {"[{quiz: {times: 2}}, {quiz: {times: 3}}]", "[{quiz: {times: 3}}, {quiz: {times: 2}}]",
              "[2,1]"},
             {"[{title: A, mazes: 2, shape: hex}, {title: B, mazes: 3}]",
              "[{title: A, mazes: 3, shape: hex}, {title: B, mazes: 2}]", "[1,2,0,3,4]"},
             {"[{chapter: One, title: Oak}, {title: Elm}]", "[{title: Elm}]", "[2]"},
             {"[{week: 1, title: Oak}, {week: 1, title: Elm}]",
              "[{week: 1, title: Elm}, {week: 7, title: Oak}]", "[2,1]"},
             {"[{week: 1}, {week: 2}]", "[{week: 2}, {week: 3}]", "[2,0]"}}) {
        const Json approved = approve(*this, std::string(ramped) + before);
        BOOST_TEST(equals(approved_numbers(check(std::string(ramped) + after, "--strict"), approved), kept),
                   after);
    }
}

BOOST_AUTO_TEST_CASE(a_sheet_split_to_change_one_maze_is_an_error_for_that_maze_alone) {
    const std::string top = "version: 2\nseed: proof\ntheme: sea\nsheets: ";
    const Json approved = approve(*this, top + "[{mazes: 6, difficulty: 4}]\npaper: 8.5x11in");
    const std::string split =
        top +
        "[{mazes: 2, difficulty: 4}, {mazes: 1, difficulty: 4, outline: heart}, {mazes: 3, "
        "difficulty: 4}]\npaper: 8x10in";
    const std::string said = refusal(split);
    BOOST_TEST(has(said, "maze 3 is locked, but the lock has 'outline: star'"));
    BOOST_TEST(has(said, "1 mistake"));
    output_of("mazepress lock m.yaml --release 3");
    BOOST_TEST(equals(approved_numbers(check(split), approved), "[1,2,0,4,5,6]"));
}

BOOST_AUTO_TEST_CASE(a_new_sheet_in_the_place_of_an_approved_one_is_an_error) {
    approve(*this, std::string(ramped) + "[{title: A}, {title: B, mazes: 2}, {title: C}]");
    BOOST_TEST(
        has(refusal(std::string(ramped) + "[{title: A}, {title: Z, shape: hex, mazes: 3}, {title: C}]"),
            "mazes 2-3 are locked, but"));
}

BOOST_AUTO_TEST_CASE(two_readings_stop_the_run_until_one_is_chosen) {
    const std::string two = std::string(ramped) + "[{chapter: Part 1, mazes: 2}, {chapter: Part 2, mazes: 2}";
    for (const auto& [gone, kept] :
         {std::pair("1-2", "[3,4,5,6]"), {"3-4", "[1,2,5,6]"}, {"5-6", "[1,2,3,4]"}}) {
        const Json approved = approve(*this, two + ", {chapter: Part 3, mazes: 2}]");
        const std::string said = refusal(two + "]");
        BOOST_TEST(has(said, "the lock's mazes 1-2 or 3-4 or 5-6 could now be mazes 1-2 or 3-4"));
        BOOST_TEST(has(said, "'mazepress lock m.yaml --forget 5-6'"));
        BOOST_TEST(run("mazepress lock m.yaml").status == 1);
        output_of(fmt::format("mazepress lock m.yaml --forget {}", gone));
        BOOST_TEST(equals(approved_numbers(check(two + "]", "--strict"), approved), kept));
    }
    BOOST_TEST(has(said_by("mazepress lock m.yaml --forget 6"), "the lock has no maze 6 to forget"));
    approve(*this, std::string(ramped) + "[{title: A}]");
    BOOST_TEST(
        has(refusal(std::string(ramped) + "[{title: B}, {title: C}]"), "make its changes one at a time"));
}

BOOST_AUTO_TEST_CASE(a_locked_lesson_never_changes_without_an_error) {
    output_of("(echo Question,Answer; for n in $(seq 30); do echo $n+1,$((n + 1)); done) > q.csv");
    for (const auto& [before, after] : std::initializer_list<std::pair<const char*, const char*>>{
             {"quiz: {times: 7}", "quiz: {times: 8}"},
             {"stones: {multiples_of: 3}", "stones: {multiples_of: 4}"},
             {"trail: {words: [cat]}", "trail: {words: [dog]}"},
             {"quiz: {questions: q.csv}", "quiz: {questions: longer.csv}"}}) {
        output_of("(cat q.csv; echo 50+1,51) > longer.csv");
        approve(*this, fmt::format("version: 2\nseed: a\n{}", before));
        BOOST_TEST(has(refusal(fmt::format("version: 2\nseed: a\n{}", after)), "maze 1 is locked, but"),
                   after);
    }
    output_of("cp q.csv same.csv");
    BOOST_TEST(equals(each(check("version: 2\nseed: a\nquiz: {questions: same.csv}"), "locked"), "[true]"));
    output_of("cp longer.csv q.csv");
    BOOST_TEST(has(refusal("version: 2\nseed: a\nquiz: {questions: q.csv}"),
                   "the lesson would have other questions"));
}

BOOST_AUTO_TEST_CASE(a_pupil_who_is_renamed_is_an_error_and_one_who_leaves_is_not) {
    const std::string rest = "]\nversion: 2\nseed: s\ngrid: 6x6";
    const Json approved = approve(*this, "roster: [Ada, Ben, Cy" + rest);
    BOOST_TEST(equals(approved_numbers(check("roster: [Cy, Ada" + rest), approved), "[3,1]"));
    BOOST_TEST(has(refusal("roster: [Cy, Ada, Benjamin" + rest + "\ntitle: New"),
                   "maze 3 is locked, but for a pupil with another name"));
    BOOST_TEST(has(refusal("roster: [Ada, Ben, Cy" + rest + "\nclass_set: same"),
                   "is locked, but as a pupil's own"));
}

BOOST_AUTO_TEST_CASE(a_pupil_who_changes_group_is_an_error_in_each_week) {
    const std::string term = R"(version: 2
seed: s
roster: class.csv
sheets:
  - {week: 1, group: R, title: Twos, quiz: {times: 2}}
  - {week: 1, grid: 6x6}
  - {week: 1, group: B, title: Threes, quiz: {times: 3}}
  - {week: 2, group: R, title: Threes, quiz: {times: 3}}
  - {week: 2, group: B, title: Twos, quiz: {times: 2}}
)";
    write("class.csv", "Name,Group\nAda,R\nBen,R\nCy,B\n");
    approve(*this, term);
    write("class.csv", "Name,Group\nAda,B\nBen,R\nCy,B\n");
    const std::string said = refusal(term);
    for (const char* maze : {"maze 5 is locked", "maze 8 is locked"}) BOOST_TEST(has(said, maze));
}

/// The locks are of format 1, and every later mazepress must make the mazes whose fingerprints they hold.
BOOST_AUTO_TEST_CASE(a_class_lock_of_format_1_is_migrated_and_then_names_nobody) {
    for (const char* command : {"mazepress lock {0}.yaml", "mazepress lock {0}.yaml --release 1"}) {
        for (const char* name : {"class", "parts-of-names"}) {
            output_of("cp \"$SOURCE\"/tests/release/lock-1/* .");
            const auto report = [&] {
                return Json::parse(output_of(
                    fmt::format("mazepress check {}.yaml --json --strict --set paper=7x10in", name)));
            };
            const auto names_in_lock = [&] {
                return count_lines(fmt::format("cat {}.lock", name),
                                   "-i 'nora|theo|quill|vance|s447|support|otters'");
            };
            const Json before = report();
            BOOST_TEST(std::ranges::count(each(before, "locked"), Json(false)) == 0);
            BOOST_TEST(has(before["diagnostics"].dump(), "names pupils or groups"));
            BOOST_TEST(names_in_lock() > 0);

            output_of(fmt::format(fmt::runtime(command), name));
            BOOST_TEST(has(read(fmt::format("{}.lock", name)), "\nlock: 3\n"));
            BOOST_TEST(names_in_lock() == 0);
            const Json after = report();
            for (std::size_t index = 1; index < before["mazes"].size(); ++index)
                BOOST_TEST(after["mazes"][index] == before["mazes"][index]);
        }
    }
}

BOOST_AUTO_TEST_CASE(format_1_says_that_it_cannot_vouch_for_lessons) {
    output_of("cp \"$SOURCE\"/tests/release/lock-1/* .");
    const char* note = "locked without a record of the lesson";
    BOOST_TEST(has(said_by("mazepress check class.yaml"), note));
    BOOST_TEST(lacks(said_by("mazepress -q lock class.yaml; mazepress check class.yaml"), note));
}

BOOST_AUTO_TEST_CASE(a_term_of_300_pupils_and_45_weeks_fits, *boost::unit_test::enable_if<!SANITIZED>()) {
    output_of(R"((echo Name,ID,Age; for n in $(seq 300); do echo Pupil$n,$((1000000 + n)),; done) > class.csv
                 (echo Week,Grid; for n in $(seq 45); do echo $n,6x6; echo $n,7x7; done) > weeks.csv)");
    write("m.yaml",
          "version: 2\nseed: year\nroster: class.csv\norder: week\nanswers: none\nalgorithm: prim\nstamp: "
          "no\nsheets: [{table: weeks.csv}]");
    BOOST_TEST(
        output_of("mazepress lock m.yaml -q; mazepress check m.yaml --json | grep -c '\"locked\":true'") ==
        "27000\n");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
