#pragma once

#include <cstddef>

#include "compiler/activities/quiz/quiz.hpp"
#include "compiler/foundation/inputs/inputs.hpp"
#include "compiler/model/activity/activity.hpp"
#include "compiler/model/manifest/programme.hpp"

namespace mazepress {

/// A quiz as boxes joined by labelled paths. `place` chooses among a list of check words, and `inputs` keeps
/// what sheets can share. Throws a Problem if there are too few questions for the steps, or too few steps for
/// the word.
ActivityPtr board_quiz(QuizMatter matter, std::size_t place, const Tailoring& tailoring, Inputs& inputs);

/// It has a board's name and objections, but cannot be made.
ActivityPtr board_stand_in();

}  // namespace mazepress
