#include <csv.h>

#include <utility>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/platform/handle.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/roster/table.hpp"

namespace mazepress {
namespace {

/// Spreadsheets translate their errors: #VALUE! is also #WERT! and #¡VALOR!. LibreOffice numbers some.
bool spells_an_error(std::string_view cell) {
    if (cell.starts_with("Err:")) return parse_whole(cell.substr(cell.find(':') + 1)).has_value();
    if (!cell.starts_with('#') || !is_in_capitals(cell) || has_part(cell, " ")) return false;
    const Names not_available{"#N/A", "#N/B", "#N/D", "#NV"};
    return cell.ends_with('!') || cell.ends_with('?') || place_among(not_available, cell);
}

struct Collector {
    std::vector<CsvRow> rows;
    CsvRow row;
    std::size_t rows_met = 0;
    std::size_t cell_start = 0;  ///< The offset in the source of the cell in hand.
    std::size_t fed = 0;         ///< The offset up to which libcsv has had the source.

    static void on_cell(void* bytes, std::size_t size, void* self) {
        Collector& collector = *static_cast<Collector*>(self);
        CsvRow& row = collector.row;
        const std::string_view cell(static_cast<const char*>(bytes), size);
        row.spans_lines |= cell.find('\n') != std::string_view::npos;
        // A quote that is left open runs on to the next one, lines further down.
        row.unclosed_quote |= cell.find('"', cell.find('\n')) != std::string_view::npos;
        row.cells.push_back(to_nfc(single_spaced(cell)));
        std::size_t start = std::exchange(collector.cell_start, collector.fed);
        if (row.cells.back().empty()) return;
        const Source& source = *row.at.source;
        start = std::min(source.text().find_first_not_of(' ', start), collector.fed - 1);
        const std::size_t length =
            std::min(collector.fed - 1 - start, source.line_text(source.line_at(start)).size() -
                                                    (start - source.line_start(source.line_at(start))));
        row.typed.push_back({row.cells.size() - 1,
                             {source, start, length},
                             std::string(cell),
                             spells_an_error(row.cells.back()) ? CellKind::error : CellKind::plain});
    }

    static void on_row(int /*terminator*/, void* self) {
        Collector& collector = *static_cast<Collector*>(self);
        CsvRow& row = collector.row;
        row.number = ++collector.rows_met;
        row.width = row.cells.size();
        while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        if (!row.cells.empty() || row.unclosed_quote) collector.rows.push_back(std::move(row));
        row = {};
    }
};

}  // namespace

std::vector<CsvRow> parse_csv(const Source& source, char delimiter, std::size_t first_line,
                              std::size_t most_rows) {
    csv_parser state{};
    csv_init(&state, CSV_REPALL_NL);
    const Handle<csv_parser, csv_free> parser(&state);
    // Its buffer would grow by 128 bytes at a time, which is quadratic in a long cell.
    csv_set_blk_size(parser.get(), source.text().size() + 1);
    csv_set_delim(parser.get(), static_cast<unsigned char>(delimiter));

    Collector collector;
    for (std::size_t line = first_line; line <= source.lines() && collector.rows.size() < most_rows; ++line) {
        const std::string text = std::string(source.line_text(line)) + "\n";
        if (!collector.row.at) {
            collector.row.at = {source, source.line_start(line), text.size() - 1};
            collector.cell_start = source.line_start(line);
        }
        // Up to one delimiter at a time, as libcsv does not say where a cell was.
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t size = std::min(text.find(delimiter, start), text.size() - 1) + 1 - start;
            collector.fed = source.line_start(line) + start + size;
            if (csv_parse(parser.get(), &text[start], size, Collector::on_cell, Collector::on_row,
                          &collector) != size)
                throw std::bad_alloc();
            start += size;
            if (!collector.row.typed.empty() && collector.row.typed.back().column >= limits::columns)
                throw Problem({source, source.line_start(line), 1}, "too-many-columns"_msg(limits::columns));
        }
    }
    // Every line has been ended, so only an open quote can leave a row unfinished.
    if (collector.row.at) {
        collector.row.unclosed_quote = true;
        csv_fini(parser.get(), Collector::on_cell, Collector::on_row, &collector);
    }
    return std::move(collector.rows);
}

}  // namespace mazepress
