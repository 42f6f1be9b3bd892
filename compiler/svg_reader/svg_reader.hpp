#pragma once

#include <set>

#include "compiler/diagnostics/source.hpp"
#include "compiler/document/drawing.hpp"

namespace mazepress {

/// What an SVG has that is not drawn, or not as it should be.
struct Omissions {
    std::set<std::string> of_shape;
    std::set<std::string> of_shading;  ///< These leave its outline as it is.
};

struct SvgPicture {
    Drawing drawing;  ///< About `svg_side` units on its longer side.
    Omissions omissions;
    std::optional<Box> ink;
};

inline constexpr double svg_side = 100;

/// Reads nothing but `bytes`. Throws a Problem at `named_at` if they are damaged or past a limit.
SvgPicture read_svg(std::string_view bytes, const std::string& name, Position named_at);

}  // namespace mazepress
