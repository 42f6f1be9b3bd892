#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compiler/foundation/diagnostics/setting.hpp"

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

struct CellDetails {
    CellKind kind = CellKind::plain;
    StoredCell stored{};
};

/// One sheet of a workbook, as it is shown. A merged cell is in each of its rows.
struct Worksheet {
    std::string name;
    /// A line for each row, with tabs between the cells, quoted as in CSV. A cell's line breaks are U+2028.
    std::string text{};
    std::size_t hidden_rows = 0;
    /// The details of each cell that is not empty, by its row from 1 and its column from 0.
    std::map<std::pair<std::size_t, std::size_t>, CellDetails> details{};
};

/// An .xlsx file. It throws a Problem at `file` if the bytes are no workbook or are past a limit.
class Workbook {
public:
    struct Tab {
        std::string name;
        bool is_hidden;
        std::string link;  ///< The ID of the link to the part that holds the sheet.
    };

    /// The bytes and `file` must outlive it. Numbers and dates are shown as is usual in `language`.
    Workbook(std::string_view bytes, const Setting<std::string>& file, std::string_view language);
    ~Workbook();

    const std::vector<Tab>& tabs() const { return tabs_; }
    Worksheet read(const Tab& tab);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
    std::vector<Tab> tabs_;
};

}  // namespace mazepress
