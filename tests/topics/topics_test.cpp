// Holds every question of every topic to the model pupil. phonics_test.cpp marks those on English sounds.
#include <fmt/format.h>

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <cstdint>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/expression.hpp"
#include "tests/support/notation.hpp"
#include "tests/topics/pools.hpp"

namespace mazepress::testing {
namespace {

using pupil::Texts;

const std::vector<TopicPool>& english_pools() {
    static const auto pools = topic_pools({"en-GB", "en-US"}, [](const Topic&) { return true; });
    return pools;
}

const std::vector<TopicPool>& foreign_pools() {
    static const auto pools = topic_pools({"de-DE", "fr-FR", "pt-BR", "es-MX"},
                                          [](const Topic& one) { return one.strand != Strand::words; });
    return pools;
}

/// Whether it is more than pictures, and has letters other than those of algebra and of metric units.
bool has_words(std::string_view text) {
    if (text.starts_with('(') && text.ends_with(')')) return false;
    return text.find_first_of("abdefhijnopqrstuvwz") != std::string_view::npos;
}

/// A claim is true if it says only that its question has this answer, which the marking shows to be right.
bool restates(std::string_view topic, const Question& asked) {
    static const std::map<std::string_view, std::string> leads{{"first-sounds", "starts with "},
                                                               {"last-sounds", "ends with "},
                                                               {"rhymes", "rhymes with "},
                                                               {"one-step-equations", "x = "},
                                                               {"two-step-equations", "x = "}};
    if (asked.claim == asked.text + "\n{}") return true;
    if (asked.claim == asked.text + "\n? = {}") return asked.text.find('?') != std::string::npos;
    if (leads.contains(topic)) return asked.claim == asked.text + '\n' + leads.at(topic) + "{}";
    if (asked.text.find('?') != std::string::npos)
        return asked.claim == pupil::swapped(asked.text, "?", "{}");
    return asked.claim == asked.text + " = {}";
}

/// Where a claim is an equation without words, its two sides are worked out too.
bool balances(const TopicPool& pool, const Question& asked) {
    const Texts sides = pupil::blanks_of(pupil::swapped(asked.claim, "{}", asked.answer), "{} = {}");
    if (sides.empty() || asked.claim.find('\n') != std::string::npos || has_words(sides[0] + sides[1]) ||
        pool.topic == "convert-units")
        return true;
    const auto worth = [&](const std::string& side) {
        return evaluate(pupil::swapped(side, " : ", "/"), pupil::notation_of(pool.tag));
    };
    return worth(sides[0]) == worth(sides[1]);
}

Texts claim_faults(const TopicPool& pool) {
    Texts faults;
    for (const Question& one : pool.questions) {
        if (!restates(pool.topic, one) || !balances(pool, one))
            faults.push_back(one.claim + " is false with " + one.answer);
    }
    return faults;
}

/// A wrong answer must look like the right one, or a pupil could pass it over unread.
Texts wrong_answer_faults(const TopicPool& pool) {
    LabelValues value(pool.tag);
    Texts faults;
    for (const Question& one : pool.questions) {
        if (one.wrong.empty() || one.mistakes.size() != one.wrong.size() ||
            std::ranges::count(one.mistakes, "") != 0)
            faults.push_back(one.text + ": a wrong answer or its mistake is missing");
        const pupil::Value& answer = value(one.answer);
        for (const std::string& wrong : one.wrong) {
            const pupil::Value& other = value(wrong);
            if (other == answer) faults.push_back(fmt::format("{}: {} equals the answer", one.text, wrong));
            if (other.kind != answer.kind && one.answer.find_first_of("0123456789") != std::string::npos)
                faults.push_back(fmt::format("{}: {} is not written like {}", one.text, wrong, one.answer));
        }
    }
    return faults;
}

/// The pupil goes by value, so this holds an answer to the form that its question asks for.
bool is_finished(std::string_view topic, const Question& one) {
    const std::string& answer = one.answer;
    const auto lacks_all = [&](const char* signs) {
        return answer.find_first_of(signs) == std::string::npos;
    };
    if (one.text.ends_with("as a percentage")) return answer.ends_with('%');
    if (one.text.ends_with("as a decimal")) return lacks_all("/%");
    if (topic == "like-terms" || topic == "expand-brackets")
        return lacks_all("(") && std::ranges::count(answer, 'x') <= 1 &&
               std::ranges::count(answer, 'y') <= 1 && std::ranges::count(answer, ' ') <= 2;
    const Texts parts = pupil::blanks_of(pupil::swapped(answer, " : ", "/"), "{}/{}");
    // A shaded shape may be read as it is drawn.
    if (parts.empty() || one.text.ends_with(' ' + answer + ')')) return true;
    return std::gcd(std::stoi(pupil::split_at(parts[0], " ").back()), std::stoi(parts[1])) == 1;
}

/// Words may be in any language, but the numbers and signs among them must be the region's.
Texts notation_faults(const TopicPool& pool) {
    const pupil::Notation& notation = pupil::notation_of(pool.tag);
    Texts foreign{"*"};
    for (const std::string_view sign : {"×", "·", "÷", "£", "€", "¢", "$"}) {
        if (sign != notation.times && sign != notation.divide &&
            notation.large_money.find(sign) == std::string::npos)
            foreign.emplace_back(sign);
    }
    if (notation.divide != ":" && pool.topic != "ratio") {
        for (const char digit : std::string_view("0123456789")) foreign.push_back(digit + std::string(" : "));
    }
    const auto has_foreign_mark = [&](const std::string& text) {
        const char mark = notation.decimal_mark == '.' ? ',' : '.';
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1)) {
            const std::size_t end = std::min(text.find_first_not_of("0123456789", at + 1), text.size());
            if (end > at + 1 && (mark == '.' || end != at + 4)) return true;
        }
        return false;
    };
    LabelValues value(pool.tag);
    Texts faults;
    for (const Question& one : pool.questions) {
        const std::string text = one.text + '\n' + one.claim;
        if (has_foreign_mark(text) || std::ranges::any_of(foreign, [&](const std::string& sign) {
                return text.find(sign) != std::string::npos;
            }))
            faults.push_back(one.text + " has a foreign sign");
        if (one.answer.find_first_of("0123456789") != std::string::npos && value(one.answer).kind == "words")
            faults.push_back(one.answer + " cannot be read");
    }
    return faults;
}

/// The largest number that any question of the topic has in the region.
template <class Number>
std::int64_t largest_in(std::string_view topic, std::string_view tag, const Number& number_in) {
    std::int64_t largest = 0;
    for (const TopicPool& pool : tag.starts_with("en") ? english_pools() : foreign_pools()) {
        if (pool.topic != topic || pool.tag != tag) continue;
        for (const Question& one : pool.questions) largest = std::max(largest, number_in(one));
    }
    return largest;
}

bool is_on_english_sounds(std::string_view name) {
    return std::ranges::any_of(all_topics(), [&](const Topic* topic) {
        return topic->name == name && topic->needs == Prerequisite::english;
    });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(topics_tests)

BOOST_AUTO_TEST_CASE(each_answer_is_right_and_no_other_label_of_its_pool_is_right_unawares) {
    for (const TopicPool& pool : english_pools()) {
        if (!is_on_english_sounds(pool.topic)) expect_no_faults(pool, marking_faults(pool));
    }
}

BOOST_AUTO_TEST_CASE(each_wrong_answer_has_a_mistake_and_is_written_like_the_right_one) {
    for (const TopicPool& pool : english_pools()) expect_no_faults(pool, wrong_answer_faults(pool));
}

BOOST_AUTO_TEST_CASE(each_answer_is_in_the_form_that_is_asked_for) {
    for (const TopicPool& pool : english_pools()) {
        Texts faults;
        for (const Question& one : pool.questions) {
            if (!is_finished(pool.topic, one)) faults.push_back(one.text + ": " + one.answer);
        }
        expect_no_faults(pool, faults);
    }
}

BOOST_AUTO_TEST_CASE(each_claim_is_true_with_its_answer) {
    for (const TopicPool& pool : english_pools()) expect_no_faults(pool, claim_faults(pool));
}

BOOST_AUTO_TEST_CASE(each_level_has_fifteen_questions_and_differs_from_the_others) {
    std::map<std::string, std::set<std::set<std::string>>> levels;
    for (const auto* pools : {&english_pools(), &foreign_pools()}) {
        for (const TopicPool& pool : *pools) {
            std::set<std::string> texts;
            std::set<std::string> whole;
            for (const Question& one : pool.questions) {
                texts.insert(one.text);
                whole.insert(one.text + '\n' + one.answer);
            }
            const std::string name = fmt::format("{} in {}", pool.topic, pool.tag);
            BOOST_TEST(texts.size() >= 15U,
                       name << " has " << texts.size() << " questions at level " << pool.level);
            BOOST_TEST(levels[name].insert(whole).second, name << " repeats itself at level " << pool.level);
        }
    }
}

BOOST_AUTO_TEST_CASE(other_regions_have_their_own_notation) {
    for (const TopicPool& pool : foreign_pools()) {
        expect_no_faults(pool, notation_faults(pool));
        expect_no_faults(pool, wrong_answer_faults(pool));
    }
}

BOOST_AUTO_TEST_CASE(questions_without_words_are_right_in_other_regions) {
    std::size_t marked = 0;
    for (TopicPool pool : foreign_pools()) {
        // The names of shapes are words too.
        if (pool.topic == "shapes") continue;
        std::erase_if(pool.questions, [](const Question& one) { return has_words(one.text); });
        marked += pool.questions.size();
        expect_no_faults(pool, marking_faults(pool));
    }
    BOOST_TEST(marked > 60'000U);
}

BOOST_AUTO_TEST_CASE(the_tables_and_the_clock_go_as_far_as_the_region_takes_them) {
    for (const std::string_view tag : {"en-GB", "en-US", "de-DE", "fr-FR", "pt-BR", "es-MX"}) {
        BOOST_TEST_INFO_SCOPE(tag);
        const pupil::Notation& notation = pupil::notation_of(tag);
        const auto larger_factor = [](const Question& one) {
            const Texts words = pupil::split_at(one.text, " ");
            return std::max<std::int64_t>(std::stoi(words.front()), std::stoi(words.back()));
        };
        BOOST_TEST(largest_in("times-tables", tag, larger_factor) == notation.last_in_a_table);
        const auto hour = [&](const Question& one) -> std::int64_t {
            return value_of(one.answer, notation).kind == "time" ? std::stoi(one.answer) : 0;
        };
        for (const std::string_view topic : {"tell-the-time", "elapsed-time"}) {
            BOOST_TEST(largest_in(topic, tag, hour) > 0);
            BOOST_TEST((largest_in(topic, tag, hour) > 12) == (notation.hours == 24));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace mazepress::testing
