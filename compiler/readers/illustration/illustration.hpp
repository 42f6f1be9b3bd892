#pragma once

#include <optional>
#include <string_view>

#include "compiler/graphics/document/drawing.hpp"

namespace mazepress {

enum class Facing { neither, left, right };

/// A picture that is ready to be placed: either pixels or vectors.
struct Illustration {
    std::shared_ptr<const Bitmap> image{};
    std::shared_ptr<const Drawing> drawing{};
    Box bounds{};  ///< In pixels, or in the drawing's units.
    Facing facing = Facing::neither;
    std::string_view notice{};  ///< As a Page has it.
    bool is_photograph = false;
    std::optional<double> coarsest{};  ///< The fewest pixels to a unit of the drawing, if it holds any.

    static Illustration of(Bitmap pixels) {
        const Box whole{0, 0, 1.0 * pixels.width, 1.0 * pixels.height};
        return {std::make_shared<const Bitmap>(std::move(pixels)), nullptr, whole};
    }

    /// With `side` as its longer side.
    Size sized(double side) const {
        const double scale = side / std::max(bounds.width(), bounds.height());
        return {bounds.width() * scale, bounds.height() * scale};
    }
};

}  // namespace mazepress
