#pragma once

#include <optional>

#include "compiler/readers/svg/svg_reading.hpp"
#include "compiler/readers/svg/xml.hpp"
#include "core/geometry/path.hpp"

namespace mazepress {

/// What a path is traced for. A Path has no step that closes it, so this decides how a closed piece ends.
enum class Tracing {
    area,       ///< It is left open.
    dashes,     ///< It comes back to its start.
    line,       ///< It goes on a little past its start, to make the last corner.
    round_line  ///< It goes on past its start too, and a piece of no length is a dot.
};

struct SvgShape {
    Path path;
    bool is_damaged = false;  ///< If so, the path is what came before the fault.
};

/// The element's path, or none if it is not a shape. Percentages are of `viewport`. A path stops just past
/// limits::svg_parts steps, so the caller must count them.
std::optional<SvgShape> shape_of(const XmlNode& element, Size viewport, Tracing tracing);

/// The dashes of a line, as short paths. `lengths` gives a dash and a gap in turn, and must add up to more
/// than nothing. Each piece of the path starts `offset` into them.
Path dashed(const Path& path, const std::vector<double>& lengths, double offset, SvgReading& reading);

}  // namespace mazepress
