#pragma once

#include <optional>
#include <set>

#include "compiler/foundation/diagnostics/source.hpp"
#include "compiler/graphics/document/drawing.hpp"

namespace mazepress {

class FontLibrary;

enum class PictureUse { shown, outline };

struct PictureRequest {
    std::string name;
    Position named_at{};
    /// For an outline it is drawn in flat colours alone, as artwork/unshaded.hpp tells.
    PictureUse use = PictureUse::shown;
    /// Across its longer side, for the effects that become pixels.
    int most_pixels = 1000;
    FontLibrary* fonts = nullptr;  ///< Without them, text is left out.
};

/// What an SVG has that is not drawn, or not as it should be.
struct Omissions {
    std::set<std::string> of_shape;
    std::set<std::string> of_shading;  ///< These leave its outline as it is.
    std::set<std::string> fonts;       ///< Not installed, so that another stands in.
};

struct SvgPicture {
    Drawing drawing;  ///< About `svg_side` units on its longer side.
    Omissions omissions;
    std::optional<Box> ink;
    std::optional<double> coarsest;  ///< The fewest pixels to a unit, if it has any that may print blurred.
};

inline constexpr double svg_side = 100;

/// Reads nothing but `bytes`. Throws a Problem if they are damaged or past a limit.
SvgPicture read_svg(std::string_view bytes, const PictureRequest& request);

}  // namespace mazepress
