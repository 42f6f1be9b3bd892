#include "compiler/model/keys/picture_types.hpp"
#include "compiler/readers/illustration/illustration.hpp"
#include "compiler/readers/illustration/picture_file.hpp"
#include "compiler/readers/svg/artwork/pixels.hpp"
#include "core/outline/silhouette.hpp"

namespace mazepress {
namespace {

/// Its colours are exact, so any that is not the ground's is ink. One of several colours is no silhouette,
/// and has no holes.
Mask mask_of_vectors(const Image& image) {
    const auto code_of = [](Pixel pixel) {
        return pixel.alpha == 0 ? -1 : pixel.red << 16 | pixel.green << 8 | pixel.blue;
    };
    constexpr int white_code = 0xFFFFFF;
    const Pixel corner = image.pixels.front();
    const bool is_pale = std::min({corner.red, corner.green, corner.blue}) >= palest_ink;
    std::set<int> colours;
    for (const Pixel pixel : image.pixels) colours.insert(code_of(pixel));
    colours.erase(-1);
    const int ground = is_pale && colours.size() > 1 ? code_of(corner) : -1;
    colours.erase(ground);
    const bool white_is_ink = colours == std::set{white_code};
    colours.erase(white_code);
    Mask mask{image.width, image.height};
    for (const Pixel pixel : image.pixels) {
        const int code = code_of(pixel);
        mask.ink.push_back(code != -1 && code != ground && (code != white_code || white_is_ink) ? 1 : 0);
    }
    return colours.size() > 1 ? filled_to_contour(mask) : mask;
}

bool has_dark_corners(const Mask& mask) {
    return mask.at(0, 0) && mask.at(mask.width - 1, 0) && mask.at(0, mask.height - 1) &&
           mask.at(mask.width - 1, mask.height - 1);
}

bool is_a_box(const Mask& shape) {
    return 100 * std::ranges::count(shape.ink, 1) > 93 * std::ssize(shape.ink);
}

/// A shadow, a table or the paper's ruling counts as ink, and runs off the picture's edges.
void check_photograph(const Mask& ink, const Mask& shape, const Value& value) {
    int on_edge = 0;
    for (int x = 0; x < ink.width; ++x)
        on_edge += (ink.at(x, 0) ? 1 : 0) + (ink.at(x, ink.height - 1) ? 1 : 0);
    for (int y = 0; y < ink.height; ++y)
        on_edge += (ink.at(0, y) ? 1 : 0) + (ink.at(ink.width - 1, y) ? 1 : 0);
    if (is_a_box(shape) || 2 * on_edge > ink.width + ink.height) {
        value.diagnostics.warning(value.at(), "outline-has-background"_msg);
    } else if (on_edge > 0) {
        value.diagnostics.note(value.at(), "outline-runs-off-edge"_msg);
    }
}

}  // namespace

Silhouette read_silhouette(const Value& value) {
    const std::string path = value.path();
    const Illustration picture =
        read_picture_file({path, value.at(), PictureUse::outline}, value.inputs, value.diagnostics);
    const std::optional<Image> drawn =
        picture.image ? std::nullopt : pixels_of(*picture.drawing, picture.bounds);
    if (!picture.image && !drawn) throw Problem(value.at(), "outline-too-intricate"_msg(path));
    const Mask mask = drawn ? mask_of_vectors(*drawn) : ink_of(pixels_in(*picture.image));
    std::optional<Silhouette> silhouette = Silhouette::of(mask);
    if (!silhouette) throw Problem(value.at(), "outline-picture-empty"_msg(value.node.text));
    const std::optional<Mask> filled = filled_if_line_art(silhouette->mask());
    if (filled) silhouette = Silhouette::of(*filled);
    if (picture.is_photograph) {
        check_photograph(mask, silhouette->mask(), value);
    } else if (filled && is_a_box(silhouette->mask())) {
        value.diagnostics.note(value.at(), "outline-is-rectangle"_msg);
    } else if (!filled && has_dark_corners(mask)) {
        value.diagnostics.note(value.at(), "outline-has-dark-corners"_msg);
    }
    return std::move(silhouette).value();
}

}  // namespace mazepress
