#include "compiler/readers/roster/roster_file.hpp"

#include <algorithm>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/roster/vocabulary.hpp"

namespace mazepress {
namespace {

Table open_workbook(std::string_view bytes, const RosterFile& file, const TableUse& use, Inputs& inputs,
                    Diagnostics& diagnostics) {
    Workbook workbook(bytes, file.path, file.language);
    const Worksheet sheet = choose_worksheet(workbook, file, use, diagnostics);
    if (sheet.hidden_rows > 0) diagnostics.warning(file.path.at, "hidden-rows"_msg(sheet.hidden_rows));
    Table table =
        read_table(inputs.add_text(Source::Origin::file, *file.path, sheet.text), use.is_heading, '\t');
    for (CsvRow& row : table.rows) {
        for (TypedCell& cell : row.typed) {
            const auto found = sheet.details.find({row.number, cell.column});
            if (found == sheet.details.end()) continue;
            // An error that was pasted as text is an error still.
            if (cell.kind != CellKind::error) cell.kind = found->second.kind;
            cell.stored = found->second.stored;
        }
    }
    table.worksheets = sheets_besides(workbook, sheet.name);
    table.worksheets.insert(table.worksheets.begin(), sheet.name);
    return table;
}

}  // namespace

Table open_table(const RosterFile& file, const TableUse& use, Inputs& inputs, Diagnostics& diagnostics) {
    const std::string bytes = inputs.read_bytes(*file.path, file.path.at, limits::workbook_megabytes);
    if (bytes.starts_with("PK\x03\x04")) return open_workbook(bytes, file, use, inputs, diagnostics);

    const auto refuse = [&](const Message& kind) {
        return Problem(file.path.at, "not-a-table"_msg(*file.path, kind));
    };
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) throw refuse("an-old-workbook"_msg);
    if (bytes.starts_with("%PDF")) throw refuse("a-pdf"_msg);
    if (bytes.size() > limits::text_file_megabytes << 20)
        throw Problem(file.path.at, "file-too-large"_msg(*file.path, limits::text_file_megabytes));
    const Source& source = inputs.add_text(Source::Origin::file, *file.path, bytes,
                                           {file.encoding, "save-as-csv-utf-8"_msg(use.key)});
    const std::string opening = canonical(trimmed(source.text()).substr(0, 20));
    for (const char* markup : {"<?xml", "<!doctype", "<html", "<table", "<meta"}) {
        if (opening.starts_with(markup)) throw refuse("a-web-page"_msg);
    }
    if (file.sheet.given()) throw Problem(file.sheet.at, "sheet-of-plain-text"_msg(use.key == "roster"));
    return read_table(source, use.is_heading, std::nullopt);
}

Table open_roster(const RosterFile& file, Inputs& inputs, Diagnostics& diagnostics) {
    const auto is_chosen = [&](const std::string& cell) {
        return std::ranges::any_of(file.columns, [&](const Setting<std::string>& choice) {
            return !parse_whole(*choice) && fold_case(single_spaced(*choice)) == fold_case(cell);
        });
    };
    const auto is_heading = [&](const std::string& cell) { return heading_of(cell) || is_chosen(cell); };
    const auto has_names = [&](const Table& table) {
        return table.header && std::ranges::any_of(table.header->cells, [&](const std::string& cell) {
                   return heads_names(cell) || is_chosen(cell);
               });
    };
    return open_table(file, {"roster", is_heading, has_names}, inputs, diagnostics);
}

}  // namespace mazepress
