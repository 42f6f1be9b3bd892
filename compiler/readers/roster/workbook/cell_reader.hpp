#pragma once

#include <map>

#include "compiler/readers/roster/workbook/archive.hpp"
#include "compiler/readers/roster/workbook/number_format.hpp"
#include "compiler/readers/roster/workbook/workbook.hpp"

namespace mazepress {

struct RichText {
    std::string text;
    bool is_struck = false;
};

/// A workbook's string, which may be in runs of different type. Its superscripts and subscripts are kept.
RichText rich_text_in(pugi::xml_node string);

/// True if a font, or a run's properties, put a line through the text.
bool strikes_through(pugi::xml_node font);

/// Undoes the _x000D_ by which a workbook spells characters that XML cannot hold.
std::string unescaped(std::string_view text);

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
    std::map<unsigned, std::string> codes_;  ///< The workbook's own formats, by their numbers.
};

}  // namespace mazepress
