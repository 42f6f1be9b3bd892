// The pools that boards are dealt from, and what the model pupil finds wrong with one.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <future>
#include <initializer_list>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/activities/shared/syllabus/topic.hpp"
#include "compiler/activities/shared/topics/syllabus.hpp"
#include "compiler/activities/shared/topics/topics.hpp"
#include "compiler/readers/regions/regions.hpp"
#include "tests/support/memory_files.hpp"
#include "tests/support/model_pupil.hpp"
#include "tests/support/notation.hpp"

namespace mazepress::testing {

struct TopicPool {
    std::string_view topic;
    int level;
    std::string_view tag;
    Questions questions;
};

inline TopicPool topic_pool(const Topic& topic, int level, std::string_view tag) {
    MemoryFiles store;
    Inputs inputs(store);
    // A level counts only if it was written somewhere.
    const Position at(inputs.add_text(Source::Origin::file, "m.yaml", "quiz"), 0, 1);
    const TopicChoice choice{.topics = {{&topic, at}}, .level = {level, at}};
    const TopicLesson lesson = lesson_on(choice, std::nullopt, *find_locale(tag), inputs);
    if (lesson.level != level) throw std::logic_error("the lesson is at another level");
    return {topic.name, level, tag, *lesson.questions};
}

/// Each level of each topic that is wanted. Drawing them takes most of the time, so each region has a thread.
inline std::vector<TopicPool> topic_pools(std::initializer_list<std::string_view> tags,
                                          bool (*wanted)(const Topic&)) {
    std::vector<std::future<std::vector<TopicPool>>> regions;
    for (const std::string_view tag : tags) {
        regions.push_back(std::async(std::launch::async, [=] {
            std::vector<TopicPool> pools;
            for (const Topic* topic : all_topics()) {
                for (int level = 1; level <= topic_levels && wanted(*topic); ++level)
                    pools.push_back(topic_pool(*topic, level, tag));
            }
            return pools;
        }));
    }
    std::vector<TopicPool> all;
    for (auto& region : regions) {
        for (TopicPool& pool : region.get()) all.push_back(std::move(pool));
    }
    return all;
}

/// Remembers the values of labels, which a pool repeats many times.
class LabelValues {
public:
    explicit LabelValues(std::string_view tag) : notation_(pupil::notation_of(tag)) {}

    const pupil::Value& operator()(const std::string& label) {
        const auto [entry, is_new] = known_.try_emplace(label);
        if (is_new) entry->second = value_of(label, notation_);
        return entry->second;
    }

private:
    const pupil::Notation& notation_;
    std::map<std::string, pupil::Value> known_;
};

/// Tries every label of the pool on every question, as any may stand beside it on a board.
inline pupil::Texts marking_faults(const TopicPool& pool) {
    pupil::Texts texts;
    std::set<std::string> labels;
    for (const Question& one : pool.questions) {
        texts.push_back(one.text);
        labels.insert(one.answer);
        labels.insert(one.wrong.begin(), one.wrong.end());
    }
    const auto right = right_labels(pool.topic, texts, labels, pool.tag);
    LabelValues value(pool.tag);
    pupil::Texts faults;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const Question& one = pool.questions[index];
        if (!right[index].contains(one.answer))
            faults.push_back(fmt::format("{}: the answer {} is wrong", one.text, one.answer));
        for (const std::string& label : right[index]) {
            if (std::ranges::count(one.wrong, label) != 0)
                faults.push_back(fmt::format("{}: the wrong answer {} is right", one.text, label));
            else if (value(label) != value(one.answer) && std::ranges::count(one.also_right, label) == 0)
                faults.push_back(fmt::format("{}: a neighbour's {} is right too", one.text, label));
        }
    }
    return faults;
}

/// Fails once for a pool, and shows its first faults.
inline void expect_no_faults(const TopicPool& pool, pupil::Texts faults) {
    const std::size_t count = faults.size();
    faults.resize(std::min<std::size_t>(count, 12));
    BOOST_TEST(count == 0U, fmt::format("{} at level {} in {} has {} faults:\n  {}", pool.topic, pool.level,
                                        pool.tag, count, fmt::join(faults, "\n  ")));
}

}  // namespace mazepress::testing
