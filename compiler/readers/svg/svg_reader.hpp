#pragma once

#include <map>
#include <optional>
#include <set>

#include "compiler/foundation/diagnostics/message.hpp"
#include "compiler/foundation/diagnostics/source.hpp"
#include "compiler/graphics/document/drawing.hpp"

namespace mazepress {

class FontLibrary;

/// Whether a picture is printed, or gives a maze its outline. For an outline it is drawn in flat colours.
enum class PictureUse { shown, outline };

struct PictureRequest {
    std::string name;
    Position named_at{};
    PictureUse use = PictureUse::shown;
    /// The most pixels across its longer side, for the effects that become pixels.
    int most_pixels = 1000;
    FontLibrary* fonts = nullptr;  ///< If this is null, text is left out.
};

/// What an SVG has that is not drawn, or not as it should be.
struct Omissions {
    // These two are kept by their words, which puts them in order.
    std::map<std::string, Message> of_shape;    ///< These could change its outline.
    std::map<std::string, Message> of_shading;  ///< These leave its outline as it is.
    std::set<std::string> fonts;                ///< These are not installed, so another stands in.
};

struct SvgPicture {
    Drawing drawing;  ///< About `svg_side` units on its longer side.
    Omissions omissions;
    std::optional<Box> ink;          ///< None if it shows nothing.
    std::optional<double> coarsest;  ///< The fewest pixels to a unit, if any of it may print blurred.
};

inline constexpr double svg_side = 100;

/// Draws an SVG, and opens no file that it links to. Throws a Problem if it is damaged or past a limit.
SvgPicture read_svg(std::string_view bytes, const PictureRequest& request);

}  // namespace mazepress
