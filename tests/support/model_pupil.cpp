#include "tests/support/model_pupil.hpp"

#include <map>

#include "tests/support/exact.hpp"
#include "tests/support/notation.hpp"
#include "tests/support/number_work.hpp"
#include "tests/support/word_work.hpp"

namespace mazepress::testing {

bool is_right(std::string_view topic, const std::string& question, const std::string& label,
              std::string_view tag) {
    return !right_labels(topic, {question}, {label}, tag)[0].empty();
}

std::vector<std::set<std::string>> right_labels(std::string_view topic,
                                                const std::vector<std::string>& questions,
                                                const std::set<std::string>& labels, std::string_view tag) {
    const pupil::Notation& notation = pupil::notation_of(tag);
    std::multimap<pupil::Value, const std::string*> by_value;
    std::vector<std::set<std::string>> all;
    for (const std::string& question : questions) {
        std::set<std::string>& right = all.emplace_back();
        try {
            if (const pupil::LabelTest fits = pupil::word_test(topic, question, tag)) {
                for (const std::string& label : labels) {
                    if (fits(label)) right.insert(label);
                }
                continue;
            }
            if (by_value.empty()) {
                for (const std::string& label : labels) by_value.emplace(value_of(label, notation), &label);
            }
            for (const pupil::Value& value : work_out(topic, question, notation)) {
                for (auto [entry, end] = by_value.equal_range(value); entry != end; ++entry)
                    right.insert(*entry->second);
            }
        } catch (const pupil::Puzzled& why) {
            throw pupil::Puzzled("the model pupil cannot do '" + question + "' of " + std::string(topic) +
                                 " in " + std::string(tag) + ": " + why.what());
        }
    }
    return all;
}

}  // namespace mazepress::testing
