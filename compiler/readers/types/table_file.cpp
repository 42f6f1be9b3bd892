#include "compiler/readers/types/table_file.hpp"

#include "compiler/foundation/unicode/unicode.hpp"

namespace mazepress {
namespace {

std::string read_encoding(const Value& value) {
    std::string encoding = value.word("an-encoding"_msg);
    if (!is_known_encoding(encoding)) value.refuse("a-known-encoding"_msg, "or-save-as-csv-utf-8"_msg);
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
    throw Problem(value.at(), "no-file-named"_msg(value.key, value.key == "roster"));
}

Schema table_file_schema(std::vector<schema::Field> more) {
    for (const std::string_view name : {"file", "encoding", "sheet"}) more.push_back({name, schema::text()});
    return schema::map_of(std::move(more));
}

}  // namespace mazepress
