#include <algorithm>
#include <set>

#include "compiler/activities/shared/syllabus/phonics.hpp"
#include "compiler/activities/stones/sound_sorting.hpp"
#include "compiler/readers/illustration/library.hpp"
#include "compiler/readers/regions/regions.hpp"
#include "tests/support/raster.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {

BOOST_FIXTURE_TEST_SUITE(picture_stones_tests, Scratch)

BOOST_AUTO_TEST_CASE(the_right_pictures_have_the_sound_and_their_names_are_not_printed) {
    const Json report = build(R"(
version: 2
seed: sounds
language: en-GB
answers: none
sheets: [{stones: {sound: sh}}, {stones: {last_sound: t}}, {stones: {rhymes_with: cat}}, {stones: {sound: ng}}])",
                              "--strict");
    const Json answers = each(report, "answers");
    for (const Json& path : answers) BOOST_TEST(path.size() >= 8U);
    for (const std::string word : answers[0]) {
        BOOST_TEST(word.starts_with("sh"), word);
        BOOST_TEST(lacks(page_text(1), word));
    }
    for (const std::string word : answers[1]) BOOST_TEST((word.ends_with("t") || word.ends_with("te")), word);
    for (const std::string word : answers[2]) BOOST_TEST(word.ends_with("at"), word);
    for (const std::string word : answers[3]) BOOST_TEST(word.ends_with("ng"), word);
    BOOST_TEST(has(refusal("version: 2\nstones: {sound: zh}"), "ch, sh"));
}

BOOST_AUTO_TEST_CASE(no_wrong_picture_has_the_sound_or_its_letters) {
    for (const std::string sound : {"sh", "ch", "s", "g", "m"}) {
        const PictureSorting sorting = sort_by_sound({sound}, *find_locale("en-GB"));
        BOOST_TEST(sorting.near_misses.size() + sorting.wrong.size() > 100U);
        for (const auto* pictures : {&sorting.near_misses, &sorting.wrong}) {
            for (const PictureWord* picture : *pictures)
                BOOST_TEST(
                    (!picture->word.starts_with(sound) && std::ranges::count(picture->sounds, sound) == 0),
                    picture->word);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_true_statements_as_printed_are_the_keys_path) {
    const Json maze = build("version: 2\nseed: true\nstones: {topic: addition, level: 2}")["mazes"][0];
    const std::vector<Word> words = words_by_page(*this).front();
    std::multiset<std::string> true_ones;
    std::size_t stones = 0;
    for (std::size_t at = 1; at + 3 < words.size(); ++at) {
        if (words[at].text != "+" || words[at + 2].text != "=") continue;
        ++stones;
        const int total = std::stoi(words[at - 1].text) + std::stoi(words[at + 1].text);
        if (total == std::stoi(words[at + 3].text))
            true_ones.insert(fmt::format("{} + {} = {}", words[at - 1].text, words[at + 1].text, total));
    }
    BOOST_TEST(stones == maze["cells"]);
    BOOST_TEST((true_ones == maze["answers"].get<std::multiset<std::string>>()));
}

BOOST_AUTO_TEST_CASE(a_pack_may_have_more_sheets_of_pictures_than_their_grid_has_paths) {
    BOOST_TEST(check("version: 2\nseed: 1\nstones: {sound: s}\nmazes: 60", "--strict")["mazes"].size() ==
               60U);
}

BOOST_AUTO_TEST_CASE(a_pattern_gives_a_maze_for_each_of_its_words) {
    const Json trails = each(check("version: 2\nseed: 1\ntrail: {pattern: igh}"), "trail");
    BOOST_TEST(trails.size() == 8U);
    BOOST_TEST(equals(trails[0], R"(["n", "i", "g", "h", "t"])"));
    BOOST_TEST(has(refusal("version: 2\ntrail: {pattern: xq}"), "list your own under"));
}

BOOST_AUTO_TEST_CASE(a_cue_is_a_picture_that_a_child_would_give_that_name) {
    for (const char* word : {"hen", "van", "net", "mop", "jug", "plane", "teddy", "sock"})
        BOOST_TEST(picture_that_says(word) != nullptr, word);
    BOOST_TEST(picture_that_says("sheep")->name == "ewe");
    for (const char* word : {"ewe", "ox", "bank", "said"})
        BOOST_TEST(picture_that_says(word) == nullptr, word);
}

BOOST_AUTO_TEST_CASE(a_younger_child_gets_larger_blanks) {
    const auto height_of_blanks = [&](int age) {
        const Json maze =
            build(fmt::format("version: 2\nseed: 1\nstamp: no\npage_numbers: no\nquiz: {{topic: addition, "
                              "level: 2}}\nsteps: 5\nage: {}",
                              age))["mazes"][0];
        return render(*this, 1, 50).ink({0, box_of(maze["box_mm"]).bottom + 2, 1e3, 1e3}).value().height();
    };
    BOOST_TEST(height_of_blanks(5) > 1.3 * height_of_blanks(12));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace mazepress::testing
