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
    Setting<std::string> sheet{};  ///< Of a workbook.
    Setting<std::string> group_column{};
    std::string language = "en";  ///< In which a workbook's numbers and dates are shown.
};

enum class HeaderRow { optional, required };

/// What a table is read for.
struct TableUse {
    std::string_view key;  ///< That names the file.
    IsHeading is_heading;
    /// Tells the wanted sheet of a workbook from the others. If this is not given, any with a header will do.
    std::function<bool(const Table&)> suits{};
    HeaderRow header = HeaderRow::optional;
};

/// Text or a workbook, whatever its name ends in. Throws a Problem if it is neither.
Table open_table(const RosterFile& file, const TableUse& use, Inputs& inputs, Diagnostics& diagnostics);

/// The same for a class list.
Table open_roster(const RosterFile& file, Inputs& inputs, Diagnostics& diagnostics);

}  // namespace mazepress
