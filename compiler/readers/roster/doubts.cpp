#include <algorithm>
#include <functional>
#include <set>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/roster/names.hpp"
#include "compiler/readers/roster/vocabulary.hpp"

namespace mazepress {
namespace {

/// With no heading to go by, a line that looks unlike the others may be a title or a total, and no pupil.
void question_odd_lines(const Table& table, Column names, Diagnostics& diagnostics) {
    if (table.rows.size() < 2) return;
    const auto is_odd = [&](const CsvRow& row) {
        return cell_of(row, names).find_first_of("0123456789:#") != std::string_view::npos;
    };
    const bool all_alike = 2 * std::ranges::count_if(table.rows, is_odd) > std::ssize(table.rows);
    const bool set_apart = table.rows.size() > 2 && table.rows[1].at.line() > table.rows[0].at.line() + 1 &&
                           table.rows[2].at.line() == table.rows[1].at.line() + 1;
    for (const CsvRow* row : {&table.rows.front(), &table.rows.back()}) {
        const bool is_first = row == &table.rows.front();
        const std::string name = " " + fold_case(cell_of(*row, names)) + " ";
        const bool names_a_list =
            std::ranges::any_of(Names{" total", " class ", " list ", " roster ", " register ", " year ",
                                      " grade ", " group ", "name ", " pupils ", " students "},
                                [&](std::string_view word) { return name.find(word) != std::string::npos; });
        if ((is_odd(*row) && !all_alike) || (names_a_list && (!is_first || !table.header)) ||
            (is_first && set_apart && !table.header))
            diagnostics.warning(row->at, "odd-name"_msg(cell_of(*row, names), is_first && !table.header));
    }
}

void question_sections(const Table& table, const Columns& columns, Diagnostics& diagnostics) {
    for (const CsvRow& row : table.rows) {
        if (const std::string name = name_in(columns, row).formal; is_listed(NotPupil::sections, name))
            diagnostics.warning(row.at, "section-taken-as-pupils"_msg(name));
    }
}

/// Among children's names, "Mrs Pike" is probably the teacher.
void question_titles(const Table& table, const Columns& columns, Diagnostics& diagnostics) {
    std::vector<std::pair<Position, std::string>> titled;
    for (const CsvRow& row : table.rows) {
        const std::string name = name_in(columns, row).printed;
        if (has_part(name, " ") && is_listed(NotPupil::titles, name.substr(0, name.find(' '))))
            titled.emplace_back(row.at, name);
    }
    if (2 * titled.size() > table.rows.size()) return;
    for (const auto& [at, name] : titled) diagnostics.warning(at, "titled-name"_msg(name));
}

/// People strike through a name to remove it, and also to tick it off.
void question_struck_names(const Table& table, const Columns& columns, Diagnostics& diagnostics) {
    const std::vector<Column> of_names = columns.of_names();
    for (const CsvRow& row : table.rows) {
        const bool is_struck = std::ranges::any_of(of_names, [&](Column column) {
            const TypedCell* cell = typed_cell(row, column);
            return cell && cell->stored.is_struck;
        });
        if (is_struck) diagnostics.warning(row.at, "name-struck-through"_msg(name_in(columns, row).printed));
    }
}

bool holds_in_most_rows(const Table& table, const std::function<bool(const CsvRow&)>& test) {
    return 2 * std::ranges::count_if(table.rows, test) > std::ssize(table.rows);
}

/// Beside a list of parents' first and last names, "Student" holds other people altogether.
bool whole_names_are_of_others(const Table& table, const Columns& columns) {
    if (!columns.whole || columns.whole == columns.given ||
        heading_of(cell_of(*table.header, columns.given)) == Heading::pupils_given)
        return false;
    std::set<std::string_view> others;
    for (const CsvRow& row : table.rows) {
        const std::string_view whole = cell_of(row, columns.whole);
        if (whole.find(' ') != std::string_view::npos &&
            whole.find_first_of("0123456789") == std::string_view::npos &&
            !name_holds(whole, cell_of(row, columns.given)) &&
            !name_holds(whole, cell_of(row, columns.preferred_given)))
            others.insert(whole);
    }
    // As the surname's column, it has a few names of two words anyway.
    const bool is_surname = std::ranges::count(columns.family, columns.whole) > 0;
    return is_surname ? others.size() > 1 && others.size() == table.rows.size()
                      : 2 * others.size() > table.rows.size();
}

/// One heading may stand over two columns, as a merged cell.
bool name_runs_on(const Table& table, const Columns& columns) {
    if (columns.name.size() != 1) return false;
    const Column next = columns.name.front().value() + 1;
    return cell_of(*table.header, next).empty() && holds_in_most_rows(table, [&](const CsvRow& row) {
               const std::string_view cell = cell_of(row, next);
               return is_filled_in(cell) && cell.find_first_of("0123456789@") == std::string_view::npos;
           });
}

/// True if some column holds a number in the second row and not in the first.
bool first_row_stands_out(const Table& table) {
    for (std::size_t column = 0; table.rows.size() > 1 && column < table.rows[0].cells.size(); ++column) {
        if (parse_number(cell_of(table.rows[1], column)) && !parse_number(cell_of(table.rows[0], column))) {
            return true;
        }
    }
    return false;
}

/// True for "nq71", "71" and an email address.
bool looks_like_a_code(const std::string& name) {
    return name.find(' ') == std::string::npos && name.find_first_of("0123456789@") != std::string::npos;
}

void question_columns(const Table& table, const Columns& columns, Diagnostics& diagnostics) {
    const Message how = "columns-to-choose-from"_msg(column_list(table), "how-to-choose-columns"_msg);
    const std::string example = name_in(columns, table.rows.front()).printed;
    if (whole_names_are_of_others(table, columns))
        diagnostics.warning(table.header->at, "names-may-be-of-others"_msg(
                                                  example, cell_of(*table.header, columns.whole), how));
    if (name_runs_on(table, columns))
        diagnostics.warning(table.header->at, "names-may-run-on"_msg(example, "how-to-choose-columns"_msg));
    if (table.header->cells.size() > columns.of_names().size() &&
        holds_in_most_rows(
            table, [&](const CsvRow& row) { return looks_like_a_code(name_in(columns, row).printed); }))
        diagnostics.warning(table.header->at, "names-look-like-codes"_msg(example, how));
    const auto is_unturned = [&](const CsvRow& row) {
        const PupilName name = name_in(columns, row);
        return name.printed == name.formal && name.formal.find(' ') != std::string::npos;
    };
    if (columns.order == NameOrder::surname_first && std::ranges::any_of(table.rows, is_unturned))
        diagnostics.warning(table.header->at, "surnames-unclear"_msg);
    if (columns.staff_id && !columns.id)
        diagnostics.warning(table.header->at,
                            "roster-may-be-staff"_msg(cell_of(*table.header, columns.staff_id), how));
}

}  // namespace

void voice_doubts(const Table& table, const Columns& columns, const ChosenColumns& chosen,
                  Diagnostics& diagnostics) {
    if (table.rows.empty()) return;
    question_odd_lines(table, columns.name.empty() ? columns.given : columns.name.front(), diagnostics);
    question_sections(table, columns, diagnostics);
    question_titles(table, columns, diagnostics);
    question_struck_names(table, columns, diagnostics);
    if (table.header && chosen.empty()) question_columns(table, columns, diagnostics);
    if (!table.header && !chosen.empty())
        diagnostics.add({first_row_stands_out(table) ? Severity::warning : Severity::note,
                         table.rows.front().at, "roster-without-header"_msg});
}

}  // namespace mazepress
