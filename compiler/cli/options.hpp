#pragma once

#include <span>
#include <string_view>

#include "compiler/words/words.hpp"

// The tables that the parser, --help, the man page and the shell completions are all made from.
namespace mazepress {

struct CommandInfo {
    std::string_view name;
    std::string_view operand;  ///< Empty if it takes none.
    std::string_view summary;
};

struct OptionInfo {
    std::string_view name;
    char letter;                ///< 0 if it has no short form.
    std::string_view value;     ///< Empty for a switch.
    std::string_view commands;  ///< Those that take it, with spaces between. Empty for all.
    std::string_view summary;

    bool belongs_to(std::string_view command) const {
        return commands.empty() || commands.find(command) != std::string_view::npos;
    }
};

struct Example {
    std::string_view command_line;
    std::string_view effect;
};

std::span<const CommandInfo> all_commands();
std::span<const OptionInfo> all_options();
std::span<const Example> all_examples();

std::string_view program_version();

}  // namespace mazepress
