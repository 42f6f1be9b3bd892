#pragma once

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/inputs/inputs.hpp"
#include "compiler/roster/table.hpp"

namespace mazepress {

/// A class list, as a manifest names it.
struct RosterFile {
    Setting<std::string> path;
    ChosenColumns columns{};
    std::string encoding = "UTF-8";
    Setting<std::string> sheet{};  ///< Of a workbook.
};

/// Text or a workbook, whatever its name ends in. Throws a Problem if it is neither.
Table open_roster(const RosterFile& file, Inputs& inputs, Diagnostics& diagnostics);

}  // namespace mazepress
