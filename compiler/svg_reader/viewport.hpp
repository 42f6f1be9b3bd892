#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string_view>

#include "core/geometry/geometry.hpp"

namespace mazepress {

/// None if the element has no usable `viewBox`.
std::optional<Box> view_box_of(pugi::xml_node element);

/// The box that an `<svg>`, `<symbol>` or `<use>` takes. The size that its `user` gives comes first.
Box port_of(pugi::xml_node element, pugi::xml_node user, Size viewport);

/// Puts `view` in `port`, as a `preserveAspectRatio` of `alignment` says.
Transform fitting(const Box& view, const Box& port, std::string_view alignment = "");

}  // namespace mazepress
