#pragma once

#include "compiler/kinds/kind.hpp"
#include "compiler/kinds/teaching/sums.hpp"

namespace mazepress {

/// A maze with a question at each fork, and an answer on each way on. There must be a drill.
Kind sums_quiz(std::vector<Drill> drills, Position at);

/// The same with the teacher's questions. If any is too long for a cell, the cells number them.
Kind listed_quiz(std::vector<Question> questions, Position at);

}  // namespace mazepress
