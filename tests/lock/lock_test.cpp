#include <map>

#include "compiler/cli/posix/host.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/compilation.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

constexpr const char* proof_top =
    "version: 2\ntemplate: book\ntitle: Proof\nprinter: kdp\npaper: 8.5x11in\nseed: proof\ndifficulty: 2 to "
    "4\nmin_cell: 2\nreroll: [12]\nsheets:\n";
constexpr const char* squares = "  - {chapter: Squares, title: S, mazes: 8}\n";
constexpr const char* stories = "  - {chapter: Stories, title: T, theme: sea, mazes: 8}\n";
constexpr const char* letters = "  - {chapter: Letters, title: L, outline: {text: A}, mazes: 4, reroll: 1}\n";
constexpr const char* puzzles = "  - {chapter: Puzzles, title: P, puzzle: [keys, which-way], mazes: 4}\n";

std::string proof(std::initializer_list<const char*> sheets = {squares, stories, letters, puzzles}) {
    return fmt::format("{}{}", proof_top, fmt::join(sheets, ""));
}

/// For each title, its mazes' walls and heroes.
using Walls = std::map<std::string, std::vector<std::string>>;

Walls walls_of(const Scratch& scratch, const std::string& manifest,
               const std::vector<std::string>& overrides = {}) {
    scratch.write("m.yaml", manifest);
    const Host host(2);
    const Compilation compiled({lines_of(scratch.output_of("realpath m.yaml")).front(), overrides},
                               host.platform());
    for (const Diagnostic& said : compiled.diagnostics.sorted())
        BOOST_TEST_REQUIRE((said.severity != Severity::error), said.text());
    Walls walls;
    for (const CarvedMaze& maze : compiled.mazes)
        walls[*maze.plan.sheet->title].push_back(
            fmt::format("{:x} {}", maze.fingerprint,
                        maze.plan.cast.hero ? (*maze.plan.cast.hero)->from_library->name : ""));
    return walls;
}

Walls locked(const Scratch& scratch, const std::string& manifest) {
    Walls walls = walls_of(scratch, manifest);
    scratch.output_of("mazepress lock m.yaml");
    return walls;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    return text.replace(text.find(old), old.size(), with);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(lock_tests, Scratch)

BOOST_AUTO_TEST_CASE(locking_changes_no_byte_of_any_kind_of_pack) {
    output_of("cp -r \"$SOURCE\"/samples/* .");
    for (const std::string_view sample :
         SANITIZED ? Names{"tour"} : Names{"activity-book", "term", "tour", "stories"}) {
        output_of(
            fmt::format("mazepress {0}.yaml -o free.pdf; mazepress lock {0}.yaml; mazepress {0}.yaml "
                        "--depfile m.d; cmp free.pdf {0}.pdf",
                        sample));
        BOOST_TEST(has(read("m.d"), fmt::format("{}.lock", sample)));
    }
}

BOOST_AUTO_TEST_CASE(every_maze_survives_a_new_page_font_or_printer) {
    const std::vector<std::string> edits{"paper=6x9in",      "margin=1.2in",
                                         "gutter=1in",       "heading_font=DejaVu Serif",
                                         "font=DejaVu Sans", "mazes_per_page=2"};
    write("m.yaml", proof());
    const Walls free = walls_of(*this, proof());
    for (const std::string& edit : edits)
        BOOST_TEST((walls_of(*this, proof(), {edit}) != free), edit << " tests nothing");
    const Walls approved = locked(*this, proof());
    for (const std::string& edit : edits) BOOST_TEST((walls_of(*this, proof(), {edit}) == approved), edit);
    BOOST_TEST((walls_of(*this, proof(), {"printer=lulu", "paper=8.5x8.5in", "font_size=14"}) == approved));
}

BOOST_AUTO_TEST_CASE(chapters_may_be_moved_added_removed_and_renamed) {
    const Walls approved = locked(*this, proof());
    BOOST_TEST((walls_of(*this, proof({puzzles, letters, stories, squares})) == approved));
    BOOST_TEST((walls_of(*this, replaced(proof(), "chapter: Stories", "chapter: Tales")) == approved));

    const std::string changed =
        proof({"  - {chapter: More, title: M, mazes: 8}\n", squares, stories, puzzles});
    Walls now = walls_of(*this, changed);
    for (const std::string& fresh : now.at("M")) BOOST_TEST(std::ranges::count(approved.at("S"), fresh) == 0);
    now.erase("M");
    now["L"] = approved.at("L");
    BOOST_TEST((now == approved));
    const Json report = check(changed, "--strict");
    BOOST_TEST(equals(report["lock"]["new"], "[1,2,3,4,5,6,7,8]"));
    for (const char* note :
         {"mazes 1-8 are new", "the lock's mazes 17-20 are gone", "the lock's mazes 1-16 are now 9-24"})
        BOOST_TEST(has(report["diagnostics"].dump(), note));

    now = walls_of(*this, replaced(proof(), "mazes: 8", "mazes: 11"));
    now.at("S").resize(8);
    BOOST_TEST((now == approved));
}

BOOST_AUTO_TEST_CASE(sheets_may_be_split_joined_and_renumbered) {
    const std::string top = "seed: s\ndifficulty: 2 to 4\nsheets: ";
    for (const auto& [before, after] : std::initializer_list<std::pair<const char*, const char*>>{
             {"[{mazes: 6}, {mazes: 4}]", "[{mazes: 3}, {page: progress}, {mazes: 3}, {mazes: 4}]"},
             {"[{chapter: A, mazes: 6}, {chapter: B, mazes: 4}]",
              "[{chapter: A, mazes: 3}, {chapter: A2, mazes: 3}, {chapter: Bee, mazes: 4}]"},
             {"[{chapter: A, mazes: 6}]", "[{chapter: Intro, mazes: 2}, {chapter: A, mazes: 4}]"},
             {"[{chapter: A, mazes: 3}, {chapter: B, mazes: 3}]", "[{chapter: B, mazes: 6}]"},
             {"[{chapter: A, mazes: 3}, {chapter: B, mazes: 3}]", "[{chapter: A, mazes: 8}]"},
             {"[{mazes: 4}]", "[{mazes: 2}, {mazes: 5}]"},
             {"[{mazes: 3}]", "[{mazes: 3}, {mazes: 3, braid: 30%}]"},
             {"[{mazes: 4, shape: [hex, circle]}]",
              "[{mazes: 1, shape: [hex, circle]}, {mazes: 3, shape: [hex, circle]}]"},
             {"[{chapter: '1'}, {chapter: '2', shape: hex}]", "[{chapter: '2'}, {chapter: '3', shape: hex}]"},
             {"[{week: 1, seed: a, mazes: 2}]", "[{week: 2, seed: a, mazes: 2}]"}}) {
        output_of("rm -f m.lock");
        const std::vector<std::string> approved = locked(*this, top + before).at("");
        std::vector<std::string> now = walls_of(*this, top + after, {"paper=a5"}).at("");
        now.resize(approved.size());
        BOOST_TEST(now == approved, after);
    }
    output_of("rm m.lock");
    const Walls approved = locked(*this, top + "[{algorithm: prim}, {braid: 30%}]");
    BOOST_TEST(walls_of(*this, top + "[{braid: 30%}, {algorithm: prim}]").at("").back() ==
               approved.at("").front());
}

BOOST_AUTO_TEST_CASE(a_released_maze_that_was_replaced_is_rejected_too) {
    const std::string top = "seed: s\ngrid: 6x6\nsheets: ";
    const std::string third =
        locked(*this, top + "[{title: A, mazes: 2}, {title: B, mazes: 2}]").at("B").front();
    locked(*this, top + "[{title: B, mazes: 2}]");
    output_of("mazepress lock m.yaml --release 1");
    locked(*this, top + "[{title: B, mazes: 2}]\nreroll: 1");
    BOOST_TEST(std::ranges::count(walls_of(*this, top + "[{title: B, mazes: 4}]").at("B"), third) == 0);
}

BOOST_AUTO_TEST_CASE(a_rejected_maze_never_comes_back) {
    const std::string unrolled = replaced(proof(), "reroll: [12]\n", "");
    const std::string rejected = walls_of(*this, unrolled).at("T")[3];
    const Walls approved = locked(*this, proof());
    BOOST_TEST(approved.at("T")[3] != rejected);
    BOOST_TEST((walls_of(*this, unrolled) == approved));
    output_of("mazepress lock m.yaml; mazepress lock m.yaml --release 12");
    BOOST_TEST(walls_of(*this, unrolled).at("T")[3] != rejected);

    BOOST_TEST(
        has(refusal(replaced(proof(), "[12]", "[2]")), "maze 2 is locked, but 'reroll' asks for another"));
    output_of(
        "mazepress lock m.yaml --release 2; mazepress lock m.yaml; mazepress lock m.yaml --release 1-24");
    BOOST_TEST(walls_of(*this, unrolled).at("S")[1] != approved.at("S")[1]);
}

BOOST_AUTO_TEST_CASE(an_edit_that_contradicts_it_names_the_mazes_until_they_are_released) {
    const Walls approved = locked(*this, proof());
    for (const auto& [old, with, message] : std::initializer_list<std::array<const char*, 3>>{
             {"title: S,", "title: S, shape: [rectangle, hex],",
              "mazes 2,4,6,8 are locked, but the lock has 'shape: rectangle' and the manifest now has "
              "'shape: hex'"},
             {"title: S,", "title: S, grid: 30x30,", "mazes 1-8 are locked, but the lock has no 'grid'"},
             {"title: S,", "title: S, weave: 50%,", "'weave: 50%'"},
             {"title: S,", "title: S, difficulty: 7,", "'difficulty: 7'"},
             {"seed: proof", "seed: other", "mazes 1-24 are locked"},
             {"text: A", "text: B", "mazes 17-20 are locked"},
             {"[keys,", "[one-way,", "--release 21,23'"}}) {
        BOOST_TEST(has(refusal(replaced(proof(), old, with)), message));
    }
    const std::string lock = read("m.lock");
    BOOST_TEST(run("mazepress lock m.yaml").status == 1);
    BOOST_TEST(has(said_by("mazepress lock m.yaml --release 25"), "there is no maze 25"));
    BOOST_TEST(read("m.lock") == lock);
    output_of("mazepress lock m.yaml --release 21 --release 23");
    Walls now = walls_of(*this, read("m.yaml"));
    for (const std::size_t turn : {0U, 2U})
        BOOST_TEST(std::exchange(now.at("P")[turn], approved.at("P")[turn]) != approved.at("P")[turn]);
    BOOST_TEST((now == approved));
}

BOOST_AUTO_TEST_CASE(a_changed_outline_file_is_caught_and_a_later_volume_avoids_the_locked_mazes) {
    output_of("convert -size 99x99 xc:white -draw 'circle 50,50 50,5' blob.png");
    locked(*this, "seed: s\noutline: blob.png");
    output_of("convert -size 99x99 xc:white -draw 'polygon 50,5 95,95 5,95' blob.png");
    BOOST_TEST(has(refusal(read("m.yaml")),
                   "maze 1 is locked, but the words, numbers, outline or picture have changed"));

    output_of(
        "printf 'seed: s\\nreroll: 1' > one.yaml; mazepress lock one.yaml; echo 'seed: s' > one.yaml; rm "
        "m.lock");
    BOOST_TEST(equals(each(check("seed: s\navoid: one.yaml"), "seed"), R"(["s"])"));
}

BOOST_AUTO_TEST_CASE(a_class_keeps_its_mazes_when_a_pupil_joins) {
    const std::string sheets = "\nseed: s\nage: 6\nsheets: [{title: Own}, {title: Same, class_set: same}]";
    const Walls approved = locked(*this, "roster: [Ada, 'Zoë \"Z\": #1']" + sheets);
    const Walls now = walls_of(*this, "roster: [Ben, Ada, 'Zoë \"Z\": #1']" + sheets, {"paper=a5"});
    BOOST_TEST((std::vector(now.at("Own").begin() + 1, now.at("Own").end()) == approved.at("Own")));
    BOOST_TEST(now.at("Same") == std::vector(3, approved.at("Same").front()));
}

BOOST_AUTO_TEST_CASE(a_damaged_lock_is_an_error_and_a_resaved_one_is_not) {
    const Walls approved = locked(*this, proof());
    output_of("mv m.lock good");
    for (const char* damage :
         {"head -n 12 good", "head -c 900 good", "sed 9d good", "sed 's/n: 3,/n: 4,/' good", "true",
          "sed '9i<<<<<<< HEAD' good", "printf '\\0\\1'"}) {
        output_of(fmt::format("{} > m.lock", damage));
        BOOST_TEST(has(refusal(proof()), "the lock 'm.lock' is damaged"), damage);
        BOOST_TEST(run("mazepress lock m.yaml").status == 1);
    }
    output_of("sed 's/^lock: 3/lock: 4/' good > m.lock");
    BOOST_TEST(has(refusal(proof()), "written by a later mazepress"));
    output_of("(printf '\\357\\273\\277'; sed 's/$/\\r/' good; echo '# approved') > m.lock");
    BOOST_TEST((walls_of(*this, proof(), {"paper=6x9in"}) == approved));
}

/// Every later mazepress must open this lock, and make the mazes whose fingerprints it holds.
BOOST_AUTO_TEST_CASE(a_lock_of_version_1_opens) {
    const Json report = Json::parse(
        output_of("mazepress check \"$SOURCE\"/tests/release/lock-1/proof.yaml --json --set paper=7x10in"));
    BOOST_TEST(each(report, "locked") == Json(std::vector(24, true)));
}

BOOST_AUTO_TEST_CASE(and_so_does_one_of_version_2_with_its_lessons_and_its_released_maze) {
    const Json report = Json::parse(
        output_of("mazepress check \"$SOURCE\"/tests/release/lock-2/class.yaml --json --set paper=7x10in"));
    BOOST_TEST(equals(each(report, "locked"), "[true,true,false,true,true,true,true]"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
