#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {

// Lists as people type them in one cell of a table. Each gives parts of `text`, whose lines end in line
// feeds.

/// Numbers or names: "2, 5", "2 5", "x2 and x5" or "2s, 5s".
Names values_in(std::string_view text, Position at);

/// Words to spell or to sort, which may be numbered, or end as a sentence does.
Names words_in(std::string_view text, Position at, Diagnostics& diagnostics);

/// Clues or questions, which may have commas of their own.
Names sentences_in(std::string_view text);

}  // namespace mazepress
