#include "compiler/readers/types/table_file.hpp"

#include <fmt/format.h>

#include "compiler/foundation/unicode/unicode.hpp"

namespace mazepress {
namespace {

std::string read_encoding(const Value& value) {
    std::string encoding = value.word("an encoding");
    if (!is_known_encoding(encoding))
        value.refuse("an encoding such as UTF-8, windows-1252 or windows-1250",
                     "or save the file from the spreadsheet as \"CSV UTF-8\"");
    return encoding;
}

}  // namespace

bool read_table_file(const Value& value, RosterFile& file, std::vector<Field> more) {
    file.language = value.language;
    const auto read_path = [&](const Value& path) { file.path = {path.path(), path.at()}; };
    more.insert(more.begin(), {"file", read_path});
    more.push_back(field("encoding", file.encoding, Type<std::string>{{}, read_encoding}));
    more.push_back(field("sheet", file.sheet, text_type()));
    if (!value.is_map()) {
        read_path(value);
    } else if (!value.diagnostics.attempt([&] { value.read_fields(more); })) {
        return false;
    }
    if (file.path.given()) return true;
    const bool is_roster = value.key == "roster";
    throw Problem(value.at(), fmt::format("this {} names no file", is_roster ? "roster" : "table"),
                  fmt::format("add 'file: {}.csv'", is_roster ? "class" : value.key));
}

Schema table_file_schema(std::vector<schema::Field> more) {
    for (const std::string_view name : {"file", "encoding", "sheet"}) more.push_back({name, schema::text()});
    return schema::map_of(std::move(more));
}

}  // namespace mazepress
