// How the model pupil answers a question on words.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tests/support/pronouncing.hpp"

namespace mazepress::testing::pupil {

using LabelTest = std::function<bool(const std::string& label)>;

/// Tells the right labels from the wrong. It is empty if the topic is not one on words.
/// Throws Puzzled if the topic does not ask such a question.
LabelTest word_test(std::string_view topic, const std::string& question, std::string_view tag);

/// What a child of the region calls "(picture NAME)", which the text must start with.
const PicturedWord& word_shown(std::string_view text, std::string_view tag);

}  // namespace mazepress::testing::pupil
