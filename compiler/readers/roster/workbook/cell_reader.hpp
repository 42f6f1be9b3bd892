#pragma once

#include <map>

#include "compiler/readers/roster/workbook/archive.hpp"
#include "compiler/readers/roster/workbook/number_format.hpp"
#include "compiler/readers/roster/workbook/rich_text.hpp"
#include "compiler/readers/roster/workbook/workbook.hpp"

namespace mazepress {

struct ShownCell {
    std::string text;
    CellDetails details{};
};

/// Reads cells by the strings and styles that all of a workbook's sheets share.
class WorkbookCells {
public:
    /// `workbook` is the root of the main part, and `links` are that part's.
    WorkbookCells(Archive& archive, pugi::xml_node workbook, const Relationships& links,
                  const Conventions& conventions);

    ShownCell read(pugi::xml_node cell) const;

private:
    struct CellStyle {
        unsigned format = 0;
        bool is_struck = false;
    };

    void read_styles(pugi::xml_node styles);
    NumberFormat format_of(const CellStyle& style) const;
    ShownCell value_of(pugi::xml_node cell, const NumberFormat& format) const;

    const Archive& archive_;
    const Conventions& conventions_;
    bool counts_from_1904_;
    std::vector<RichText> strings_;
    std::vector<CellStyle> styles_;
    std::map<unsigned, std::string> codes_;  ///< Of the formats that are not built in.
};

}  // namespace mazepress
