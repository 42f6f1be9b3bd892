#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string_view>

#include "core/geometry/path.hpp"

namespace mazepress {

struct SvgShape {
    Path path;
    bool is_damaged = false;  ///< The path is what came before the fault.
};

/// None if the element is not a shape. Percentages are of `viewport`. It stops just past the limit of parts.
std::optional<SvgShape> shape_of(std::string_view name, pugi::xml_node element, Size viewport,
                                 bool is_stroked);

}  // namespace mazepress
