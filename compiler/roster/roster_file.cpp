#include "compiler/roster/roster_file.hpp"

#include <fmt/format.h>

#include "compiler/diagnostics/limits.hpp"
#include "compiler/roster/workbook.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

Table open_workbook(std::string_view bytes, const RosterFile& file, Inputs& inputs,
                    Diagnostics& diagnostics) {
    const Worksheet sheet = read_worksheet(bytes, file.path, file.sheet);
    if (!file.sheet.given() && !sheet.other_sheets.empty()) {
        diagnostics.note(
            file.path.at, fmt::format("the names are read from the workbook's sheet {}", quote(sheet.name)),
            fmt::format("for another, write 'roster: {{file: ..., sheet: {}}}'", sheet.other_sheets.front()));
    }
    if (sheet.hidden_rows > 0) {
        diagnostics.warning(file.path.at,
                            fmt::format("the workbook's sheet has {}, which are read like the others",
                                        counted(sheet.hidden_rows, "hidden row")),
                            "show them or delete them, or copy the rows that you see to a new sheet");
    }
    Table table =
        read_table(inputs.add_text(Source::Origin::file, *file.path, sheet.text), file.columns, '\t');
    table.worksheets = sheet.other_sheets;
    table.worksheets.insert(table.worksheets.begin(), sheet.name);
    return table;
}

}  // namespace

Table open_roster(const RosterFile& file, Inputs& inputs, Diagnostics& diagnostics) {
    const std::string bytes = inputs.read_bytes(*file.path, file.path.at, limits::workbook_megabytes);
    if (bytes.starts_with("PK\x03\x04")) return open_workbook(bytes, file, inputs, diagnostics);

    const auto refuse = [&](std::string_view kind) {
        return Problem(file.path.at, fmt::format("'{}' is {}", *file.path, kind),
                       "open it in a spreadsheet, and save it as .xlsx or as \"CSV UTF-8\"");
    };
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) throw refuse("an old Excel workbook, or one with a password");
    if (bytes.starts_with("%PDF")) throw refuse("a PDF, not a table");
    if (bytes.size() > limits::text_file_megabytes << 20) {
        throw Problem(file.path.at, fmt::format("'{}' is larger than the limit of {} MB", *file.path,
                                                limits::text_file_megabytes));
    }
    const Source& source = inputs.add_text(Source::Origin::file, *file.path, bytes,
                                           {file.encoding,
                                            "save it from the spreadsheet as \"CSV UTF-8\", or set its "
                                            "encoding, as in 'roster: {file: ..., encoding: windows-1252}'"});
    const std::string opening = canonical(trimmed(source.text()).substr(0, 20));
    for (const char* markup : {"<?xml", "<!doctype", "<html", "<table", "<meta"}) {
        if (opening.starts_with(markup)) throw refuse("a web page or XML, not a plain table");
    }
    if (file.sheet.given())
        throw Problem(file.sheet.at, "only a workbook has sheets, and this roster is plain text",
                      "remove 'sheet'");
    return read_table(source, file.columns, std::nullopt);
}

}  // namespace mazepress
