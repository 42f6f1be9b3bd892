#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "compiler/foundation/diagnostics/setting.hpp"
#include "compiler/readers/roster/workbook/cell.hpp"

namespace mazepress {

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
    /// Of each cell that is not empty, by its row from 1 and its column from 0.
    std::map<std::pair<std::size_t, std::size_t>, CellDetails> details{};
};

/// An .xlsx file. It throws a Problem at `file` if the bytes are no workbook or are past a limit.
class Workbook {
public:
    struct Tab {
        std::string name;
        bool is_hidden;
        std::string link;  ///< To the part that holds the sheet.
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
