#pragma once

#include <optional>
#include <string_view>

#include "compiler/graphics/document/drawing.hpp"

namespace mazepress {

/// Which way a picture's subject looks.
enum class Facing { neither, left, right };

/// A picture that is ready to be placed: either pixels or vectors.
struct Illustration {
    std::shared_ptr<const Bitmap> image{};
    std::shared_ptr<const Drawing> drawing{};
    Box bounds{};  ///< Where its ink is, in pixels or in the drawing's units.
    Facing facing = Facing::neither;
    std::string_view notice{};  ///< What its licence wants every copy to carry.
    bool is_photograph = false;
    /// If the drawing holds pixels, the fewest of them to one of its units.
    std::optional<double> coarsest{};

    static Illustration of(Bitmap pixels) {
        const Box whole{0, 0, 1.0 * pixels.width, 1.0 * pixels.height};
        return {std::make_shared<const Bitmap>(std::move(pixels)), nullptr, whole};
    }

    /// The size that it has when its longer side is `side`.
    Size sized(double side) const {
        const double scale = side / std::max(bounds.width(), bounds.height());
        return {bounds.width() * scale, bounds.height() * scale};
    }
};

}  // namespace mazepress
