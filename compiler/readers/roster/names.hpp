#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/roster/columns.hpp"

// Reading the names of a class list.
namespace mazepress {

struct PupilName {
    std::string printed;  ///< Given name first, and as the pupil prefers.
    std::string formal;   ///< As the register has it.
    std::string given{};  ///< The given name with which `printed` starts. Empty if its end is not known.
};

/// The row's name. It depends on this row alone, so that no pupil can change another's name.
PupilName name_in(const Columns& columns, const CsvRow& row);

/// True if `part` is in `name` as whole words, in any case.
bool name_holds(std::string_view name, std::string_view part);

/// True if each word of `words` is somewhere in `name`.
bool has_every_word(std::string_view name, std::string_view words);

/// Each of the row's cells that is headed as a name, and each two of them with any particle between. The rows
/// of one table give theirs in the same order.
std::vector<std::string> readings_of_name(const Columns& columns, const CsvRow& row);

/// Warns where the table's rows may not be the pupils, or its columns not their names.
void voice_doubts(const Table& table, const Columns& columns, const ChosenColumns& chosen,
                  Diagnostics& diagnostics);

}  // namespace mazepress
