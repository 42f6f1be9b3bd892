// A pupil who answers from the text of a question alone, and shares no code with the topics that set it.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace mazepress::testing {

/// Whether the label is a right answer. It goes by value, so "2/4" is right wherever "1/2" is, and a label
/// that cannot be read is wrong. `topic` is a topic's name, or "sums" for the likes of "7 × 8". `tag` is one
/// of those in notation.cpp, such as "en-GB". Words in a question must be English. Throws a
/// std::runtime_error if the topic, the question or the tag was not taught, or if the question has no sound
/// answer.
bool is_right(std::string_view topic, const std::string& question, const std::string& label,
              std::string_view tag);

/// For each question, the labels that are right for it. It is far quicker than is_right() on every pair.
std::vector<std::set<std::string>> right_labels(std::string_view topic,
                                                const std::vector<std::string>& questions,
                                                const std::set<std::string>& labels, std::string_view tag);

}  // namespace mazepress::testing
