#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"

namespace mazepress {

Problem too_deep(Position at);
Problem too_many_nodes(Position at, std::size_t most_nodes);

/// Throws one of those for text that is plainly past a limit. yaml-cpp takes a second to read a million
/// values, and gigabytes to queue a long bracketed line, before it can be stopped.
void refuse_hopeless(const Source& source, std::size_t most_nodes);

}  // namespace mazepress
