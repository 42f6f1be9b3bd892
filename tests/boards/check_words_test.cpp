#include <algorithm>
#include <set>

#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/model/activity/rude_words.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {
namespace {

std::string letters_on_route(const Json& maze) {
    std::string letters;
    const Json* box = &maze["boxes"][0];
    for (const Json& answer : maze["answers"]) {
        letters += (*box)["letter"].get<std::string>();
        const Json& paths = (*box)["paths"];
        const auto right =
            std::ranges::find_if(paths, [&](const Json& path) { return path["label"] == answer; });
        box = &maze["boxes"][(*right)["to"].get<std::size_t>()];
    }
    return letters;
}

/// Adds what every walk of up to `most` boxes spells, from the last box of `walk` on.
void add_spellings(const Json& boxes, std::vector<std::size_t>& walk, std::size_t most,
                   std::multiset<std::string>& spellings) {
    std::string letters;
    for (const std::size_t box : walk) letters += boxes[box]["letter"].get<std::string>();
    spellings.insert(fold_case(letters));
    for (const Json& path : boxes[walk.back()]["paths"]) {
        const std::size_t next = path["to"];
        if (walk.size() == most || next + 1 == boxes.size() || std::ranges::count(walk, next) > 0) continue;
        walk.push_back(next);
        add_spellings(boxes, walk, most, spellings);
        walk.pop_back();
    }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(check_words_tests, Scratch)

BOOST_AUTO_TEST_CASE(the_route_spells_the_word_in_every_language) {
    for (const std::string_view language : built_in_names(Shelf::languages)) {
        const Json report = check(
            fmt::format("version: 2\nseed: 1\nlanguage: {}\nquiz: {{topic: addition, level: 2}}\nmazes: 3\n"
                        "sheets: [{{age: 5}}, {{age: 12}}, {{steps: 14}}]",
                        language));
        for (const Json& maze : report["mazes"]) {
            std::string word = maze["check_word"];
            std::erase(word, ' ');
            BOOST_TEST(letters_on_route(maze) == word);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_teachers_words_are_spelt_in_turn_and_set_the_steps) {
    const Json report =
        check("version: 2\nseed: 1\nquiz: {topic: addition, level: 2}\ncheck_word: [Zoë, rocket]\nmazes: 3");
    BOOST_TEST(equals(each(report, "check_word"), R"(["Zoë", "rocket", "Zoë"])"));
    for (const Json& maze : report["mazes"])
        BOOST_TEST(letters_on_route(maze) == maze["check_word"].get<std::string>());
    BOOST_TEST(!check("version: 2\nseed: 1\nquiz: {topic: addition}\ncheck_word: no")["mazes"][0].contains(
        "check_word"));
}

BOOST_AUTO_TEST_CASE(a_word_in_another_script_gets_no_letters_of_ours_beside_it) {
    const Json maze =
        check("version: 2\nseed: 1\nquiz: {topic: addition, level: 2}\ncheck_word: θάλασσα")["mazes"][0];
    BOOST_TEST(letters_on_route(maze) == "θάλασσα");
    for (const Json& box : maze["boxes"]) BOOST_TEST(has("θάλασσα", box["letter"].get<std::string>()));
}

BOOST_AUTO_TEST_CASE(a_pupils_board_stays_when_others_leave_and_neighbours_seldom_share_a_word) {
    const auto class_of_every = [&](int step) {
        std::string manifest =
            "version: 2\nseed: 1\nanswers: none\nquiz: {topic: addition}\nsteps: 3\nroster:\n";
        for (int pupil = 0; pupil < 300; pupil += step) manifest += fmt::format("  - Pupil {}\n", pupil);
        return check(manifest)["mazes"];
    };
    const Json all = class_of_every(1);
    const Json half = class_of_every(2);
    BOOST_TEST_REQUIRE(half.size() == 150U);
    int sharing = 0;
    for (std::size_t place = 0; place < half.size(); ++place) {
        BOOST_TEST((half[place]["boxes"] == all[2 * place]["boxes"]));
        if (all[2 * place]["check_word"] == all[2 * place + 1]["check_word"]) ++sharing;
    }
    // The shortest route has the fewest words to choose from.
    BOOST_TEST(sharing < 15);
}

BOOST_AUTO_TEST_CASE(no_board_has_the_word_of_the_one_before_it) {
    for (const std::string_view roster : {"", "roster: [Pupil]"}) {
        const Json words = each(
            check(fmt::format(
                "version: 2\nseed: 1\nanswers: none\nquiz: {{topic: addition}}\nsteps: 3\nmazes: 300\n{}",
                roster)),
            "check_word");
        BOOST_TEST_REQUIRE(words.size() == 300U);
        BOOST_TEST((std::adjacent_find(words.begin(), words.end()) == words.end()));
    }
}

BOOST_AUTO_TEST_CASE(a_pupil_is_not_shown_the_word) {
    build("version: 2\nseed: 1\nquiz: {topic: addition, level: 2}\ncheck_word: rocket");
    BOOST_TEST(lacks(page_text(1), "rocket"));
    BOOST_TEST(has(page_text(2), "rocket"));
}

BOOST_AUTO_TEST_CASE(no_walk_spells_a_rude_word) {
    const std::vector<std::string> rude =
        lines_of(output_of("cut -s -d '\"' -f 2 '" BUILD_FOLDER
                           "/unpacked/naughty-words/package/en.json' | grep -x '.\\{3,5\\}'"));
    BOOST_TEST_REQUIRE(rude.size() > 50U);
    const Json report =
        check("version: 2\nseed: polite\nanswers: none\nquiz: {topic: addition, level: 2}\nmazes: 150");
    std::multiset<std::string> spellings;
    for (const Json& maze : report["mazes"]) {
        for (std::size_t box = 0; box + 1 < maze["boxes"].size(); ++box) {
            std::vector walk{box};
            add_spellings(maze["boxes"], walk, 5, spellings);
        }
    }
    for (const std::string& word : rude) BOOST_TEST(!spellings.contains(word), word);
}

BOOST_AUTO_TEST_CASE(on_most_boards_a_wrong_way_spells_another_word_as_long) {
    const std::vector<std::string> listed = lines_of(
        output_of("grep '^  ' \"$SOURCE\"/templates/checkwords/en.yaml | xargs -n 1000 printf '%s\\n'"));
    const Json report = check("version: 2\nseed: rivals\nanswers: none\nquiz: {topic: area}\nmazes: 40");
    const auto has_a_rival = [&](const Json& maze) {
        const std::string word = fold_case(maze["check_word"].get<std::string>());
        std::multiset<std::string> spellings;
        std::vector<std::size_t> walk{0};
        add_spellings(maze["boxes"], walk, word.size(), spellings);
        return std::ranges::any_of(listed, [&](const std::string& other) {
            return other != word && other.size() == word.size() && spellings.contains(other);
        });
    };
    BOOST_TEST(std::ranges::count_if(report["mazes"], has_a_rival) >= 30);
}

BOOST_AUTO_TEST_CASE(no_word_of_our_lists_is_rude) {
    for (const std::string_view language : built_in_names(Shelf::checkwords)) {
        const std::vector<std::string> words = lines_of(output_of(fmt::format(
            "grep '^  ' \"$SOURCE\"/templates/checkwords/{}.yaml | xargs -n 1000 printf '%s\\n'", language)));
        BOOST_TEST(words.size() > 200U);
        for (const std::string& word : words)
            BOOST_TEST(!RudeWords::of(std::string(language)).has(word), word);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
