#include "compiler/readers/roster/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

/// A title and a few notes may stand above the header.
constexpr std::size_t header_within = 20;

/// These headings are also people's names.
bool could_be_a_pupil(const CsvRow& row) {
    return std::ranges::any_of(row.cells, [](const std::string& cell) {
        return cell == "Child" || cell == "First" || cell == "Last" || cell == "Alter";
    });
}

/// True for a row of one cell, or of a label and its value, as in "Students:, 24".
bool is_like_a_title(const CsvRow& row) {
    return row.cells.size() == 1 || (row.cells.front().ends_with(':') && !row.cells.back().ends_with(':'));
}

std::string as_stored(const TypedCell& cell) {
    return fmt::format("{:.15g}", cell.stored.number.value());
}

class TableReader {
public:
    TableReader(const Source& source, const IsHeading& is_heading)
        : source_(source), is_heading_(is_heading) {}

    Table read(std::optional<char> given) const {
        // Excel reads, and some systems write, a first line that names the delimiter.
        const std::string_view first = source_.line_text(1);
        const bool declared = first.size() == 5 && canonical(first).starts_with("sep=");
        const std::size_t first_line = declared ? 2 : 1;
        if (declared) given = first.back();
        Reading best;
        for (const char delimiter : given ? std::string(1, *given) : "\t;,|") {
            const Reading reading = try_delimiter(delimiter, first_line);
            if (given || std::pair(reading.known_headings, reading.widest) >
                             std::pair(best.known_headings, best.widest))
                best = reading;
        }
        Table table{std::nullopt,
                    parse_csv(source_, best.delimiter, first_line, limits::mazes + header_within + 1),
                    best.delimiter};
        if (best.known_headings == 0) return table;
        table.header = table.rows[best.header_row];
        table.rows.erase(table.rows.begin(),
                         table.rows.begin() + static_cast<std::ptrdiff_t>(best.header_row) + 1);
        std::erase_if(table.rows, [&](const CsvRow& row) { return row.cells == table.header->cells; });
        return table;
    }

private:
    struct Reading {
        char delimiter = '\t';
        std::size_t header_row = 0;
        std::size_t known_headings = 0;
        std::size_t widest = 0;
    };

    /// The header is the row with the most headings that we know. A title loses a tie.
    Reading try_delimiter(char delimiter, std::size_t first_line) const {
        Reading reading{delimiter};
        const std::vector<CsvRow> rows = parse_csv(source_, delimiter, first_line, header_within);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const auto known = static_cast<std::size_t>(std::ranges::count_if(rows[row].cells, is_heading_));
            const bool among_pupils = row > 0 && known == 1 &&
                                      rows[row - 1].cells.size() == rows[row].cells.size() &&
                                      could_be_a_pupil(rows[row]);
            if (among_pupils) continue;
            const bool follows_title =
                known > 0 && known == reading.known_headings && is_like_a_title(rows[reading.header_row]) &&
                (row == reading.header_row + 1 || rows[reading.header_row].cells.size() > 1);
            if (known > reading.known_headings || follows_title) {
                std::tie(reading.header_row, reading.known_headings) = std::pair(row, known);
            }
            reading.widest = std::max(reading.widest, rows[row].cells.size());
        }
        // Under a header of one column, a comma is part of a name, unless the header's own line has one.
        if (reading.known_headings > 0) {
            const Position header = rows[reading.header_row].at;
            reading.widest = source_.line_text(header.line()).find(delimiter) == std::string_view::npos
                                 ? 0
                                 : rows[reading.header_row].cells.size();
        } else if (reading.widest == 1 && source_.text().find({delimiter, '\n'}) == std::string::npos) {
            reading.widest = 0;
        }
        return reading;
    }

    const Source& source_;
    const IsHeading& is_heading_;
};

}  // namespace

Table read_table(const Source& source, const IsHeading& is_heading, std::optional<char> delimiter) {
    return TableReader(source, is_heading).read(delimiter);
}

Message cell_name(const CsvRow& row, std::size_t column, std::string_view heading) {
    std::string letters;
    for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.insert(0, 1, static_cast<char>('A' + (rest - 1) % 26));
    return "cell"_msg(row.number, letters, heading);
}

const TypedCell* typed_cell(const CsvRow& row, Column column) {
    const auto found = std::ranges::find(row.typed, column, &TypedCell::column);
    return found == row.typed.end() ? nullptr : &*found;
}

std::string unformatted(const CsvRow& row, Column column) {
    const TypedCell* cell = typed_cell(row, column);
    return cell && cell->stored.number ? as_stored(*cell) : std::string(cell_of(row, column));
}

std::string as_one_value(const TypedCell& cell) {
    const bool is_a_number = cell.kind == CellKind::plain && cell.stored.number;
    return is_a_number && has_part(cell.text, ",") && !has_part(cell.text, "%") ? as_stored(cell) : cell.text;
}

void refuse_if_error(const TypedCell& cell) {
    if (cell.kind != CellKind::error) return;
    if (cell.text.starts_with('=')) throw Problem(cell.at, "formula-not-worked-out"_msg);
    throw Problem(cell.at, "cell-holds-error"_msg(trimmed(cell.text)));
}

void refuse_errors(const CsvRow& row, const std::vector<Column>& columns) {
    for (const Column column : columns) {
        if (const TypedCell* cell = typed_cell(row, column)) refuse_if_error(*cell);
    }
}

std::string_view cell_of(const CsvRow& row, Column column) {
    return column && *column < row.cells.size() ? std::string_view(row.cells[*column]) : std::string_view();
}

bool is_filled_in(std::string_view cell) {
    return !cell.empty() && cell != "-" && canonical(cell) != "n/a";
}

std::string joined_cells(const CsvRow& row, const std::vector<Column>& columns) {
    std::string joined;
    for (const Column column : columns) joined.append(cell_of(row, column)) += ' ';
    return single_spaced(joined);
}

}  // namespace mazepress
