#include <map>
#include <set>

#include "compiler/kinds/teaching/trail.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

/// Reads a maze's letters as a child might, sharing no code with the censor.
class Proofreader {
public:
    /// With the packages' words as they are published.
    Proofreader(const Scratch& scratch, const std::string& language) {
        const std::string listed = scratch.output_of(fmt::format(
            R"(cd '{}/unpacked'; cut -s -d '"' -f 2 naughty-words/package/{{en,{}}}.json; sed -n 's/^  \([a-z]*\): [012].*/\1/p' cuss/package/index.js)",
            BUILD_FOLDER, language));
        for (const std::string& word :
             lines_of(listed + "fuk\nfck\nsht\nshyt\nazz\nphuck\nfcuk\nshiit\ndik\nbum")) {
            if (count_characters(word) >= 3) words_.insert(word);
        }
        BOOST_REQUIRE(words_.size() > 1500);
    }

    /// Those that have a letter that is not the teacher's, and those in a line that are not in the teacher's
    /// word.
    std::set<std::string> words_in(const Puzzle& puzzle, const std::vector<Mark>& marks,
                                   const std::string& answer) {
        const Grid& grid = puzzle.maze.grid();
        found_.clear();
        letters_.clear();
        std::map<std::pair<bool, long>, std::string> lines;
        for (CellId cell = 0; cell < grid.size(); ++cell) {
            const auto mark = std::ranges::find(marks, Point(grid.centres[cell]), &Mark::at);
            if (mark == marks.end()) continue;
            letters_[cell] = &*mark;
            lines[{true, std::lround(100 * mark->at.y)}] += fold_case(mark->text);
            lines[{false, std::lround(100 * mark->at.x)}] += fold_case(mark->text);
        }
        std::vector<CellId> path;
        for (const auto& letter : letters_) walk(puzzle.maze, letter.first, path, "", false);
        if (grid.polar) lines.clear();
        for (const auto& line : lines) {
            for (std::size_t at = 0; at < line.second.size(); ++at) {
                for (std::size_t size = 3; at + size <= line.second.size(); ++size) {
                    const std::string word = line.second.substr(at, size);
                    if (words_.contains(word) && fold_case(answer).find(word) == std::string::npos)
                        found_.insert(word);
                }
            }
        }
        return found_;
    }

private:
    void walk(const Maze& maze, CellId cell, std::vector<CellId>& path, std::string spelt, bool has_decoy) {
        if (const auto letter = letters_.find(cell); letter != letters_.end()) {
            spelt += fold_case(letter->second->text);
            has_decoy |= !letter->second->on_route;
            const auto word = words_.lower_bound(spelt);
            if (word == words_.end() || !word->starts_with(spelt)) return;
            if (*word == spelt && has_decoy) found_.insert(spelt);
        }
        path.push_back(cell);
        maze.for_each_exit(cell, [&](Link link) {
            if (std::ranges::find(path, link.cell) == path.end())
                walk(maze, link.cell, path, spelt, has_decoy);
        });
        path.pop_back();
    }

    std::set<std::string> words_;
    std::map<CellId, const Mark*> letters_;
    std::set<std::string> found_;
};

void expect_polite(const Scratch& scratch, const std::string& language, const std::vector<Kind>& trails,
                   std::size_t count, std::size_t least_decoys = 5) {
    Proofreader reader(scratch, language);
    const std::array grids{grid_of(rectangle, {7, 7}), grid_of(rectangle, {10, 10}), grid_of(hex, {7, 7}),
                           grid_of(circle, {.rings = 4}), grid_of(triangle, {11, 7})};
    std::size_t read = 0;
    std::size_t decoys = 0;
    for (std::size_t number = 0; number < count; ++number) {
        const Kind& trail = trails[number % trails.size()];
        const Recipe recipe{number % 3 == 0 ? &kruskal : &backtracker, Entrance::corners,
                            Share::percent(number % 7 == 0 ? 40 : 0),
                            Share::percent(number % 10 == 1 ? 80 : 0)};
        const std::string seed = fmt::format("polite-{}", number);
        const Puzzle puzzle = trail->make_solved(grids[number % grids.size()], recipe, seed);
        const Marking marking = trail->mark(puzzle, seed, language);
        if (!marking.fits) continue;
        ++read;
        decoys += marking.marks.size() - trail->describe().items.size();
        const std::set<std::string> words = reader.words_in(puzzle, marking.marks, *trail->describe().answer);
        if (!words.empty()) BOOST_ERROR(seed << " spells " << *words.begin());
    }
    // Many of these mazes have too few forks for a trail with choices.
    BOOST_TEST(read > count * (least_decoys < 5 ? 3 : 9) / 10);
    BOOST_TEST(decoys > least_decoys * read);
}

std::vector<Kind> trails_of(const Items& words, const TrailOptions& options = {}) {
    std::vector<SpeltWord> spelt;
    for (const std::string& word : words) spelt.push_back({{word}});
    return spelling_trails(spelt, {}, "en", options);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(rude_words_tests, Scratch)

BOOST_AUTO_TEST_CASE(thousands_of_spelling_mazes_spell_nothing_rude) {
    expect_polite(
        *this, "en",
        trails_of({"you", "full", "father", "class", "count", "shift", "as", "this", "duck", "pass", "it"}),
        3000);
}

BOOST_AUTO_TEST_CASE(nor_do_capitals_other_languages_or_the_teachers_own_decoys) {
    expect_polite(*this, "es", trails_of({"PUERTA", "CULTO", "PEZ"}), 400);
    expect_polite(*this, "de", trails_of({"fisch", "arm", "pass"}), 400);
    expect_polite(*this, "en", trails_of({"sat", "sit", "six"}, {.decoys = {"a", "s", "t", "i", "e", "x"}}),
                  400);
}

BOOST_AUTO_TEST_CASE(nor_do_the_slips_at_a_trails_forks) {
    expect_polite(*this, "en",
                  trails_of({"father", "shift", "count", "circle", "class"}, {.has_choices = true}), 600, 2);
}

BOOST_AUTO_TEST_CASE(the_teachers_word_is_left_alone) {
    BOOST_TEST(equals(each(check("seed: 1\ngrid: 7x7\ntrail: {words: [class, title]}", "--strict"), "trail"),
                      R"([["c","l","a","s","s"], ["t","i","t","l","e"]])"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
