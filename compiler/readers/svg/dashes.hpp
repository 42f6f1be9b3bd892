#pragma once

#include "compiler/readers/svg/svg_reading.hpp"

namespace mazepress {

/// The dashes of a line, as short paths. `lengths` gives a dash and a gap in turn, and must add up to more
/// than nothing. Each piece of the path starts `offset` into them.
Path dashed(const Path& path, const std::vector<double>& lengths, double offset, SvgReading& reading);

}  // namespace mazepress
