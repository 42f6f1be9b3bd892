#pragma once

#include <string>
#include <vector>

#include "compiler/diagnostics/setting.hpp"

namespace mazepress {

/// One sheet of an Excel workbook.
struct Worksheet {
    std::string name;
    std::string text;  ///< A line for each row, with tabs between the cells, quoted as in CSV.
    std::size_t hidden_rows = 0;
    std::vector<std::string> other_sheets{};  ///< Those that are not hidden.
};

enum class CellValues {
    as_stored,  ///< A class list's ids go into seeds, so their formats must not count.
    as_shown,   ///< Numbers and dates in their formats, line breaks as U+2028, and merged cells in each of
                ///< their rows.
};

/// The sheet of this name, or else the first that shows anything. Throws a Problem at `file` if the bytes are
/// no .xlsx workbook or are past a limit. This is the only place that knows minizip and pugixml.
Worksheet read_worksheet(std::string_view bytes, const Setting<std::string>& file,
                         const Setting<std::string>& wanted, CellValues values);

}  // namespace mazepress
