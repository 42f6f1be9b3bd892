#pragma once

#include "compiler/activities/quiz/quiz.hpp"
#include "compiler/readers/types/type.hpp"

namespace mazepress {

/// A teacher's questions, from a list, a file or a table that is written out. Sheets that name the same ones
/// share them. Empty if a mistake has been reported.
Type<QuestionList> questions_type();

}  // namespace mazepress
