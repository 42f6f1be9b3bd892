#include "compiler/foundation/diagnostics/limits.hpp"

#include "compiler/readers/yaml/slips.hpp"

namespace mazepress {
namespace {

/// The fewest values that a line holds: one for each leading dash, and two for a plain key with its value.
std::size_t least_values_on(std::string_view line) {
    std::size_t values = 0;
    for (; values < limits::nesting; ++values, line.remove_prefix(1)) {
        line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
        if (line != "-" && !line.starts_with("- ")) break;
    }
    line = line.substr(0, line.find_first_of("#\"'[{"));
    return values + (line.ends_with(':') || line.find(": ") != std::string_view::npos ? 2 : 0);
}

}  // namespace

void refuse_hopeless(const Source& source, std::size_t most_nodes) {
    std::size_t depth = 0;
    std::size_t values = 0;
    for (std::size_t number = 1; number <= source.lines(); ++number) {
        const std::string_view line = source.line_text(number);
        const auto place = [&](std::size_t at) {
            return Position{source, source.line_start(number) + at, 1};
        };
        if (depth == 0) values += least_values_on(line);
        if (values > most_nodes) throw Problem(place(0), "too-many-values"_msg(most_nodes));
        for (std::size_t at = 0; at < line.size(); ++at) {
            const bool opens = line[at] == '[' || line[at] == '{';
            // The slack allows for brackets inside text.
            if (opens && ++depth > limits::nesting + limits::text_characters)
                throw Problem(place(at), "too-deep"_msg(limits::nesting));
            if ((line[at] == ']' || line[at] == '}') && depth > 0) --depth;
            if (depth > 0 && (opens || line[at] == ',' || line[at] == ':') && ++values > most_nodes)
                throw Problem(place(at), "too-many-values"_msg(most_nodes));
        }
    }
}

}  // namespace mazepress
