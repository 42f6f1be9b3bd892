#pragma once

#include <string>

#include "compiler/cli/options.hpp"

namespace mazepress {

/// For one command, or for the whole program.
std::string help_text(std::optional<Command> command);

/// "-o, --output PATH".
std::string synopsis_of(const OptionInfo& option);

}  // namespace mazepress
