#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compiler/cli/options.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"

namespace mazepress {

/// A mistake in the command line itself, which gives exit status 2.
class UsageError : public Problem {
public:
    explicit UsageError(const Message& message) : Problem({}, message) {}
};

/// A command line whose options all belong to its command.
struct Arguments {
    Command command = Command::build;
    bool command_was_named = false;
    std::optional<std::string> operand;
    std::map<Option, std::vector<std::string>> options;

    bool has(Option option) const { return options.contains(option); }
    /// The option's first value, or none if it was not given. The option must not be a switch.
    std::optional<std::string> value(Option option) const;
    /// Every value that the option was given, in order.
    std::vector<std::string> values(Option option) const {
        return has(option) ? options.at(option) : std::vector<std::string>();
    }
    /// The option's value, or none. Throws a UsageError unless it is a whole number from `least` to `most`.
    std::optional<int> number(Option option, int least, int most) const;
};

/// Reads the words that follow the program's name. Throws a UsageError if they are wrong.
Arguments parse_arguments(const std::vector<std::string>& words);

}  // namespace mazepress
