#pragma once

#include "compiler/readers/questions/written_question.hpp"

namespace mazepress {

/// What shows whether a comma in a cell parts two answers.
struct CommaClues {
    std::string_view question;
    std::string_view answer;
    char decimal_mark;
};

/// The answers that one cell lists, as in "6; 8", "hen, pig" or "6,8", but not "1,500". Throws a Problem if
/// a comma could be read either way.
Texts answers_listed_in(const Setting<std::string>& cell, const CommaClues& clues);

}  // namespace mazepress
