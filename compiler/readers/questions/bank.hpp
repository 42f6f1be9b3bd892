#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/questions/written_question.hpp"
#include "compiler/readers/roster/roster_file.hpp"

// Question banks: the tables and flash cards that teachers keep, or export from other programs.
namespace mazepress {

/// A question bank's rows, under its header if it has one. `source` is the text that they are in.
struct BankTable {
    const Source* source;
    Table table;
};

/// Opens a text file or workbook as a bank. Throws a Problem if it cannot be read or is empty.
BankTable open_bank(const RosterFile& file, Inputs& inputs, Diagnostics& diagnostics);

/// Reads text as a bank, with whichever delimiter fits it best.
BankTable bank_in(const Source& source);

/// The questions of a bank in any layout that we know. Reports each row that cannot be read, and throws a
/// Problem if the layout is in doubt.
WrittenQuestions read_bank(BankTable bank, char decimal_mark, Diagnostics& diagnostics);

/// True if the first lines show that this is a question bank, and no other kind of table.
bool is_surely_a_bank(const BankTable& bank);

/// True if the text starts with the lines that Anki writes above its notes, such as "#separator:tab".
bool is_anki_export(const Source& source);

/// Gives a question for each note, or for each gap in a cloze note. Reports each note that cannot be read.
WrittenQuestions read_anki_export(const Source& source, Diagnostics& diagnostics);

}  // namespace mazepress
