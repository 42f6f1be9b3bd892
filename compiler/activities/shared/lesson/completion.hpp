#pragma once

#include "compiler/activities/shared/lesson/sums.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/questions/written_question.hpp"

namespace mazepress {

/// Checks the questions, drops repeats, and reports any that cannot be asked. A question with no wrong
/// answers is given some: likely slips if its answer is a whole number, or else the answers of other
/// questions.
std::vector<Question> complete_questions(const WrittenQuestions& written, char decimal_mark,
                                         Diagnostics& diagnostics);

/// Warns of each wrong answer of the teacher's that equals a right one in value. It may be meant, as in
/// "Simplify 2/4".
void warn_of_equal_values(const Texts& right, const Texts& wrong, char decimal_mark,
                          Diagnostics& diagnostics);

}  // namespace mazepress
