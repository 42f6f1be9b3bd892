#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compiler/cli/options.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"

namespace mazepress {

/// The command line is wrong: exit status 2.
class UsageError : public Problem {
public:
    explicit UsageError(std::string message,
                        std::string hint = "'mazepress --help' lists the commands and options")
        : Problem({}, std::move(message), std::move(hint)) {}
};

/// A command line whose options all belong to its command.
struct Arguments {
    Command command = Command::build;
    bool command_was_named = false;
    std::optional<std::string> operand;
    std::map<Option, std::vector<std::string>> options;

    bool has(Option option) const { return options.contains(option); }
    std::optional<std::string> value(Option option) const;
    /// Throws a UsageError unless it is a whole number in the range.
    std::optional<int> number(Option option, int least, int most) const;
};

/// Throws a UsageError.
Arguments parse_arguments(const std::vector<std::string>& words);

}  // namespace mazepress
