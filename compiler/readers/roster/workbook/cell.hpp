#pragma once

#include <optional>

namespace mazepress {

enum class CellKind {
    plain,  ///< Text, a number or a time of day.
    date,   ///< A workbook holds it as a date, whatever was typed: 1/2 becomes 2-Jan.
    error,  ///< A formula failed, and left #N/A or the like, or was never worked out.
};

/// What a workbook says of a cell, besides the text that it shows.
struct StoredCell {
    std::optional<double> number{};  ///< Before it is formatted. A date counts days: see day_of_serial().
    bool is_struck = false;          ///< Some of its text has a line through it.
    bool is_merged_down = false;     ///< It repeats the merged cell above it.
};

}  // namespace mazepress
