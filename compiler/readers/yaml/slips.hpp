#pragma once

#include <optional>

#include "compiler/foundation/diagnostics/diagnostics.hpp"

// The YAML parser says only where it gave up. These look at the lines as a person would, to name the cause.
namespace mazepress {

struct Slip {
    Diagnostic diagnostic;
    /// The value at fault, if the rest of the file can be read without it.
    std::optional<Position> spoilt_value;
};

/// Why parsing failed at `offset` of `text`, which is the source with earlier spoilt values struck out.
Slip explain_syntax_error(const Source& source, std::string_view text, std::size_t offset);

/// Set if the line is indented with a tab or a no-break space.
std::optional<Diagnostic> check_indentation(const Source& source, std::size_t line);

/// Set if the scalar at `at` runs on over a line that looks like a setting of its own.
std::optional<Diagnostic> check_runaway_scalar(Position at, std::string_view value);

/// The offset just past the quote that closes the one at `open`, or npos.
std::size_t end_of_quoted(std::string_view text, std::size_t open);

/// "put it in quotes: ..." for text that YAML would take for something else.
std::string quoting_hint(std::string_view text);

}  // namespace mazepress
