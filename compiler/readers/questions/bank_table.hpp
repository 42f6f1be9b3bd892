#pragma once

#include "compiler/readers/roster/roster_file.hpp"

namespace mazepress {

/// A question bank's rows, under its header if it has one. `source` is the text that they are in.
struct BankTable {
    const Source* source;
    Table table;
};

/// Throws a Problem if the file cannot be read or is empty.
BankTable open_bank(const RosterFile& file, Inputs& inputs, Diagnostics& diagnostics);

/// The same for text whose delimiter is not known.
BankTable bank_in(const Source& source);

}  // namespace mazepress
