#pragma once

#include "compiler/readers/questions/bank_table.hpp"
#include "compiler/readers/questions/written_question.hpp"

namespace mazepress {

/// The questions of a bank in any layout that we know. Reports each row that cannot be read, and throws a
/// Problem if the layout is in doubt. `language` is the pack's code.
WrittenQuestions read_bank(BankTable bank, std::string_view language, Diagnostics& diagnostics);

/// True if its first lines show it to be a question bank, and no other kind of table.
bool is_surely_a_bank(const BankTable& bank);

}  // namespace mazepress
