#pragma once

#include "compiler/pipeline/compilation.hpp"
#include "tests/support/scratch.hpp"

namespace mazepress::testing {

/// Reads a maze's walls from a rendering of PART.pdf, solves it by its rule, and requires that the rendered
/// key shows that way. False if its walls are too fine, or are not straight lines between whole cells.
bool solve_from_ink(const Scratch& scratch, const Compilation& compiled, std::size_t index);

/// The name of the PDF in which solve_from_ink() looks for a part.
std::string file_of(Part part);

}  // namespace mazepress::testing
