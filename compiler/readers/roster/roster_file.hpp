#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/inputs/inputs.hpp"
#include "compiler/readers/roster/table.hpp"

namespace mazepress {

/// A class list or another table, as a manifest names it.
struct RosterFile {
    Setting<std::string> path;
    ChosenColumns columns{};
    std::string encoding = "UTF-8";
    Setting<std::string> sheet{};  ///< Which sheet of a workbook to read.
    Setting<std::string> group_column{};
    std::string language = "en";  ///< A workbook's numbers and dates are shown as is usual in it.
};

enum class HeaderRow { optional, required };

/// What a table is read for.
struct TableUse {
    std::string_view key;  ///< The manifest's key that names the file.
    IsHeading is_heading;
    /// Tells the wanted sheet of a workbook from the others. If this is not given, any with a header will do.
    std::function<bool(const Table&)> suits{};
    HeaderRow header = HeaderRow::optional;
};

/// Reads text or a workbook, whatever the file's name ends in. Throws a Problem if it is neither.
Table open_table(const RosterFile& file, const TableUse& use, Inputs& inputs, Diagnostics& diagnostics);

/// Opens a table by the headings of a class list.
Table open_roster(const RosterFile& file, Inputs& inputs, Diagnostics& diagnostics);

/// The sheet that `file` names, or else the first that suits the `use`, so that a cover sheet is passed over.
/// If none suits, it is the first that shows anything. Says which it is, where there is a choice.
Worksheet choose_worksheet(Workbook& workbook, const RosterFile& file, const TableUse& use,
                           Diagnostics& diagnostics);

/// The names of the sheets that show, other than `chosen`.
std::vector<std::string> sheets_besides(const Workbook& workbook, std::string_view chosen);

}  // namespace mazepress
