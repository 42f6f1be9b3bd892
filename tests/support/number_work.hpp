// How the model pupil answers a question in maths.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/notation.hpp"

namespace mazepress::testing::pupil {

/// Every right answer. Throws Puzzled if the topic was not taught, or does not ask such a question.
std::vector<Value> work_out(std::string_view topic, const std::string& question, const Notation& notation);

}  // namespace mazepress::testing::pupil
