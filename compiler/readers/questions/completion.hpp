#pragma once

#include "compiler/activities/lesson/sums.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/questions/written_question.hpp"

namespace mazepress {

/// Checks the questions, and drops any that come twice. Where one has no wrong answer, a whole number gets
/// slips, and other text gets those of the other questions' answers that differ from it in value. Reports
/// each question that cannot be asked.
std::vector<Question> complete_questions(const WrittenQuestions& written, std::string_view language,
                                         Diagnostics& diagnostics);

/// Warns of each wrong answer of the teacher's that equals a right one in value. It may be meant, as in
/// "Simplify 2/4".
void warn_of_equal_values(const Texts& right, const Texts& wrong, std::string_view language,
                          Diagnostics& diagnostics);

/// For a number such as 1,500 that was read as two items.
Problem split_number(std::string_view number, Position at);

}  // namespace mazepress
