#pragma once

#include <optional>

#include "compiler/readers/svg/xml.hpp"
#include "core/geometry/path.hpp"

namespace mazepress {

/// What the path is for. A Path is never closed, so that decides how a closed piece ends.
enum class Tracing {
    area,
    dashes,     ///< A closed piece comes back to its start.
    line,       ///< It goes on a little past its start, to make the last corner.
    round_line  ///< The same, and a closed piece of no length is a dot.
};

struct SvgShape {
    Path path;
    bool is_damaged = false;  ///< The path is what came before the fault.
};

/// None if the element is not a shape. Percentages are of `viewport`. It stops just past the limit of parts.
std::optional<SvgShape> shape_of(const XmlNode& element, Size viewport, Tracing tracing);

}  // namespace mazepress
