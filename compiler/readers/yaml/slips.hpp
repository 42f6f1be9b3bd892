#pragma once

#include <optional>

#include "compiler/foundation/diagnostics/diagnostics.hpp"

// Finding faults in YAML by looking at its lines as a person would. The parser says only where it gave up.
namespace mazepress {

struct Slip {
    Diagnostic diagnostic;
    /// The value at fault, if the rest of the file can be read without it.
    std::optional<Position> spoilt_value;
};

/// Why parsing failed at `offset` of `text`, which is the source with earlier spoilt values struck out.
Slip explain_syntax_error(const Source& source, std::string_view text, std::size_t offset);

/// An error if the line is indented with a tab or a no-break space.
std::optional<Diagnostic> check_indentation(const Source& source, std::size_t line);

/// Throws a Problem if the scalar at `at` runs on over a line that looks like a setting of its own.
void refuse_runaway_scalar(Position at, std::string_view value);

/// The offset just past the quote that closes the one at `open`, or npos.
std::size_t end_of_quoted(std::string_view text, std::size_t open);

/// "put it in quotes: ..." for text that YAML would take for something else.
Message quoting_hint(std::string_view text);

/// Throws a Problem for text that is plainly too deep or has too many values. yaml-cpp takes a second to read
/// a million values, and gigabytes to queue a long bracketed line, before it can be stopped.
void refuse_hopeless(const Source& source, std::size_t most_nodes);

}  // namespace mazepress
