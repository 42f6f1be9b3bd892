#pragma once

#include "compiler/readers/roster/columns.hpp"

namespace mazepress {

struct PupilName {
    std::string printed;  ///< Given name first, and as the pupil prefers.
    std::string formal;   ///< As the register has it.
    std::string given{};  ///< How `printed` starts, if it is known where that part ends.
};

/// It depends on this row alone, so that no pupil can change another's name.
PupilName name_in(const Columns& columns, const CsvRow& row);

/// True if `part` is in `name` as whole words, in any case.
bool name_holds(std::string_view name, std::string_view part);

}  // namespace mazepress
