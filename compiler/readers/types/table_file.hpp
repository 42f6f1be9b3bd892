#pragma once

#include "compiler/readers/roster/roster_file.hpp"
#include "compiler/readers/types/type.hpp"

namespace mazepress {

/// A file's name, or `{file, encoding, sheet}` with any `more` fields. False if a mistake has been reported.
bool read_table_file(const Value& value, RosterFile& file, std::vector<Field> more = {});

/// For what read_table_file() reads.
Schema table_file_schema(std::vector<schema::Field> more = {});

inline Names table_endings() {
    return {".csv", ".tsv", ".txt", ".xlsx"};
}

}  // namespace mazepress
