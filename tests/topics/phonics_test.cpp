// Holds the topics on English sounds, and the sounds of their pictures, to the CMU Pronouncing Dictionary.
#include <fmt/format.h>

#include <boost/test/unit_test.hpp>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/notation.hpp"
#include "tests/support/pronouncing.hpp"
#include "tests/support/word_work.hpp"
#include "tests/topics/pools.hpp"

namespace mazepress::testing {
namespace {

/// Those of one topic, or else of all.
std::vector<TopicPool> pools_on_sounds(std::string_view only = "") {
    static const auto all =
        topic_pools({"en-GB", "en-US"}, [](const Topic& one) { return one.needs == Prerequisite::english; });
    std::vector<TopicPool> some = all;
    std::erase_if(some, [&](const TopicPool& pool) { return !only.empty() && pool.topic != only; });
    BOOST_REQUIRE(!some.empty());
    return some;
}

/// Whether the letters that are missing from a word make one of their own sounds, at the start, in the middle
/// or at the end as the gap is.
bool makes_its_sound(const Question& asked, std::string_view tag) {
    static const std::map<std::string, pupil::Texts> sounds{
        {"sh", {"SH"}}, {"ch", {"CH"}},   {"th", {"TH", "DH"}}, {"ng", {"NG"}}, {"nk", {"NG K"}},
        {"ck", {"K"}},  {"ll", {"L"}},    {"ss", {"S", "Z"}},   {"ph", {"F"}},  {"wh", {"W"}},
        {"ai", {"EY"}}, {"ay", {"EY"}},   {"ee", {"IY"}},       {"ea", {"IY"}}, {"igh", {"AY"}},
        {"ie", {"AY"}}, {"oa", {"OW"}},   {"ow", {"OW", "AW"}}, {"ou", {"AW"}}, {"oo", {"UW", "UH"}},
        {"ew", {"UW"}}, {"ar", {"AA R"}}, {"or", {"AO R"}},     {"aw", {"AO"}}, {"er", {"ER"}},
        {"ir", {"ER"}}, {"ur", {"ER"}},   {"oi", {"OY"}},       {"oy", {"OY"}}};
    if (!sounds.contains(asked.answer)) return false;
    const bool starts = asked.text.find(" _") != std::string::npos;
    const bool ends = asked.text.ends_with('_');
    for (const pupil::Phones& way : pupil::ways_to_say(pupil::word_shown(asked.text, tag).word)) {
        const std::string said = pupil::spaced(way);
        for (const std::string& sound : sounds.at(asked.answer)) {
            const std::string sought = ' ' + sound + ' ';
            if (starts ? said.starts_with(sought)
                : ends ? said.ends_with(sought)
                       : said.find(sought, 1) != std::string::npos)
                return true;
        }
    }
    return false;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(phonics_tests)

BOOST_AUTO_TEST_CASE(each_picture_has_the_sounds_that_the_dictionary_gives_its_word) {
    // A vowel inside each of these is British here, and American in the dictionary. Model-labelled.
    const std::set<std::string> british{"faucet", "football",  "octopus",    "parachute",
                                        "parrot", "scarecrow", "wheelbarrow"};
    BOOST_TEST(pupil::pictured_words().size() > 250U);
    for (const pupil::PicturedWord& one : pupil::pictured_words()) {
        BOOST_TEST(one.agreed_ways().empty() == british.contains(one.word),
                   fmt::format("{} is '{}' here and '{}' in the dictionary", one.word,
                               fmt::join(one.sounds, " "), fmt::join(pupil::ways_to_say(one.word)[0], " ")));
    }
}

BOOST_AUTO_TEST_CASE(a_slip_in_the_sounds_of_a_picture_would_show) {
    const auto agrees = [](const char* sounds, const pupil::Texts& flags = {}) {
        return !pupil::PicturedWord{"bath", "bath", pupil::split_at(sounds, " "), flags}
                    .agreed_ways()
                    .empty();
    };
    BOOST_TEST(agrees("b a th"));
    BOOST_TEST(agrees("b ar th", {"varies"}));
    BOOST_TEST(!agrees("b ar th"));
    BOOST_TEST(!agrees("b a f", {"varies"}));
    BOOST_TEST(!agrees("b a"));
}

BOOST_AUTO_TEST_CASE(no_picture_has_two_words_in_one_region) {
    for (const std::string_view tag : {"en-GB", "en-US"}) {
        std::set<std::string> pictures;
        for (const pupil::PicturedWord& one : pupil::pictured_words()) {
            if (one.is_said_in(tag))
                BOOST_TEST(pictures.insert(one.picture).second, one.word << " in " << tag);
        }
    }
}

BOOST_AUTO_TEST_CASE(each_answer_is_right_and_no_other_label_of_its_pool_is_right_unawares) {
    for (const TopicPool& pool : pools_on_sounds()) expect_no_faults(pool, marking_faults(pool));
}

BOOST_AUTO_TEST_CASE(a_digraph_makes_its_own_sound_in_its_word) {
    for (const TopicPool& pool : pools_on_sounds("digraphs")) {
        pupil::Texts faults;
        for (const Question& one : pool.questions) {
            if (!makes_its_sound(one, pool.tag)) faults.push_back(one.text + ": " + one.answer);
        }
        expect_no_faults(pool, faults);
    }
}

BOOST_AUTO_TEST_CASE(no_word_is_given_as_its_own_rhyme) {
    for (const TopicPool& pool : pools_on_sounds("rhymes")) {
        for (const Question& one : pool.questions) {
            BOOST_TEST(one.answer != one.text);
            BOOST_TEST(one.answer != pupil::word_shown(one.text, pool.tag).word);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
