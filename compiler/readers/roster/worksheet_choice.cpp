#include <algorithm>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/roster/roster_file.hpp"

namespace mazepress {
namespace {

enum class SheetFit {
    empty,
    other,      ///< It holds remarks, or a table for some other use.
    bare_list,  ///< It has no headings, and may be what is wanted all the same.
    suits
};

/// True for a label such as "Exported on:", and for a lone cell that is a sentence or ends with a figure, as
/// a date does.
bool is_a_remark(const CsvRow& row) {
    constexpr std::ptrdiff_t most_spaces_in_a_name = 5;
    if (row.typed.empty()) return true;
    const std::string& first = row.cells[row.typed.front().column];
    const auto spaces = std::ranges::count(first, ' ');
    const bool is_a_sentence = spaces > most_spaces_in_a_name || (spaces > 2 && first.ends_with('.'));
    const bool ends_with_a_figure = first.back() >= '0' && first.back() <= '9';
    return first.ends_with(':') || (row.typed.size() == 1 && (is_a_sentence || ends_with_a_figure));
}

/// Apple's Numbers opens an export with a sheet about it, which names both programs in any language.
bool is_an_export_summary(const CsvRow& first) {
    return is_a_remark(first) && !first.cells.empty() && has_part(first.cells.back(), "Numbers") &&
           has_part(first.cells.back(), "Excel");
}

SheetFit fit_of(const Worksheet& sheet, const TableUse& use) {
    if (trimmed(sheet.text).empty()) return SheetFit::empty;
    const Source source(Source::Origin::file, sheet.name, decode(sheet.text).text);
    Table table;
    // A problem would point into this copy of the text. It is met again if the sheet is chosen.
    Diagnostics().attempt([&] { table = read_table(source, use.is_heading, '\t'); });
    if (table.rows.empty()) return SheetFit::other;
    if (use.suits ? use.suits(table) : table.header.has_value()) return SheetFit::suits;
    if (is_an_export_summary(table.rows.front())) return SheetFit::empty;
    // A list may have a title, but remarks make up less than a third of it.
    const bool is_a_list =
        table.rows.size() > 1 && 3 * std::ranges::count_if(table.rows, is_a_remark) < std::ssize(table.rows);
    return is_a_list && !table.header && use.header == HeaderRow::optional ? SheetFit::bare_list
                                                                           : SheetFit::other;
}

/// The first sheet of each sort, up to the first that suits.
struct SheetsMet {
    std::optional<Worksheet> filled;
    std::optional<Worksheet> bare_list;
    std::optional<Worksheet> suitable;

    void add(const Worksheet& sheet, SheetFit fit) {
        if (fit != SheetFit::empty && !filled) filled = sheet;
        if (fit == SheetFit::bare_list && !bare_list) bare_list = sheet;
        if (fit == SheetFit::suits) suitable = sheet;
    }
};

SheetsMet search_sheets(Workbook& workbook, const TableUse& use) {
    constexpr std::size_t most_tried = 100;
    SheetsMet met;
    std::size_t tried = 0;
    for (const Workbook::Tab& tab : workbook.tabs()) {
        if (tab.is_hidden) continue;
        const auto try_it = [&] {
            const Worksheet sheet = workbook.read(tab);
            met.add(sheet, fit_of(sheet, use));
        };
        // A later sheet that is damaged or too large must not spoil a list that can be read.
        if (!met.bare_list) {
            try_it();
        } else if (!Diagnostics().attempt(try_it)) {
            break;
        }
        if (met.suitable || ++tried == most_tried) break;
    }
    return met;
}

Worksheet named_worksheet(Workbook& workbook, const Setting<std::string>& wanted) {
    for (const Workbook::Tab& tab : workbook.tabs()) {
        if (fold_case(single_spaced(tab.name)) == fold_case(single_spaced(*wanted)))
            return workbook.read(tab);
    }
    const std::vector<std::string> names = sheets_besides(workbook, "");
    throw Problem(wanted.at,
                  "no-such-worksheet"_msg(*wanted, suggestion(*wanted, Names(names.begin(), names.end()))));
}

}  // namespace

Worksheet choose_worksheet(Workbook& workbook, const RosterFile& file, const TableUse& use,
                           Diagnostics& diagnostics) {
    if (file.sheet.given()) return named_worksheet(workbook, file.sheet);
    const SheetsMet met = search_sheets(workbook, use);
    const std::optional<Worksheet>& ahead = met.bare_list ? met.bare_list : met.suitable;
    const std::optional<Worksheet>& chosen = met.suitable ? ahead : met.filled;
    if (!chosen) return {};
    const Message read_from =
        "read-from-worksheet"_msg(use.key == "roster", use.key == "table", chosen->name);
    if (met.suitable && met.bare_list) {
        diagnostics.warning(file.path.at, "worksheet-in-doubt"_msg(use.key, read_from, met.suitable->name));
    } else if (const std::vector<std::string> others = sheets_besides(workbook, chosen->name);
               !others.empty()) {
        diagnostics.note(file.path.at, "worksheet-chosen"_msg(use.key, read_from, others.front()));
    }
    return *chosen;
}

std::vector<std::string> sheets_besides(const Workbook& workbook, std::string_view chosen) {
    std::vector<std::string> names;
    for (const Workbook::Tab& tab : workbook.tabs()) {
        if (!tab.is_hidden && tab.name != chosen) names.push_back(tab.name);
    }
    return names;
}

}  // namespace mazepress
