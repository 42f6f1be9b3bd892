#pragma once

#include "compiler/readers/roster/roster_file.hpp"
#include "compiler/readers/roster/workbook/workbook.hpp"

namespace mazepress {

/// The sheet that `file` names, or else the first that suits the `use`, so that a cover sheet is passed over.
/// If none suits, it is the first that shows anything. Says which it is, where there is a choice.
Worksheet choose_worksheet(Workbook& workbook, const RosterFile& file, const TableUse& use,
                           Diagnostics& diagnostics);

/// The names of the sheets that show, other than `chosen`.
std::vector<std::string> sheets_besides(const Workbook& workbook, std::string_view chosen);

}  // namespace mazepress
