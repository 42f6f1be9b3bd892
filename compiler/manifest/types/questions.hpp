#pragma once

#include "compiler/kinds/teaching/sums.hpp"
#include "compiler/manifest/types/types.hpp"

namespace mazepress {

/// A teacher's questions, from a list or a spreadsheet. Where they give no wrong answer, a number gets slips,
/// and other text gets the other questions' answers. Empty if a mistake has been reported.
Type<std::vector<Question>> questions_type();

}  // namespace mazepress
