#include "compiler/roster/csv.hpp"

#include <csv.h>

#include "compiler/platform/handle.hpp"
#include "compiler/unicode/unicode.hpp"

namespace mazepress {
namespace {

struct Collector {
    std::vector<CsvRow> rows;
    CsvRow row;

    static void on_cell(void* bytes, std::size_t size, void* self) {
        CsvRow& row = static_cast<Collector*>(self)->row;
        const std::string_view cell(static_cast<const char*>(bytes), size);
        row.spans_lines |= cell.find('\n') != std::string_view::npos;
        // A quote that is left open runs on to the next one, lines further down.
        row.unclosed_quote |= cell.find('"', cell.find('\n')) != std::string_view::npos;
        row.cells.push_back(to_nfc(single_spaced(cell)));
    }

    static void on_row(int /*terminator*/, void* self) {
        auto& [rows, row] = *static_cast<Collector*>(self);
        row.width = row.cells.size();
        while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
        if (!row.cells.empty() || row.unclosed_quote) rows.push_back(std::move(row));
        row = {};
    }
};

}  // namespace

std::vector<CsvRow> parse_csv(const Source& source, char delimiter, std::size_t first_line,
                              std::size_t most_rows) {
    csv_parser state{};
    csv_init(&state, CSV_REPALL_NL);
    const Handle<csv_parser, csv_free> parser(&state);
    csv_set_delim(parser.get(), static_cast<unsigned char>(delimiter));

    Collector collector;
    for (std::size_t line = first_line; line <= source.lines() && collector.rows.size() < most_rows; ++line) {
        const std::string text = std::string(source.line_text(line)) + "\n";
        if (!collector.row.at) collector.row.at = {source, source.line_start(line), text.size() - 1};
        if (csv_parse(parser.get(), text.data(), text.size(), Collector::on_cell, Collector::on_row,
                      &collector) != text.size()) {
            throw std::bad_alloc();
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
