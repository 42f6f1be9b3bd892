#include "compiler/readers/illustration/picture_file.hpp"

#include <algorithm>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/graphics/bitmaps/bitmap_file.hpp"
#include "compiler/graphics/document/painter.hpp"

namespace mazepress {
namespace {

struct InkFinder : Surveyor {
    void stroke(const Stroke& stroke) override { has_ink |= stroke.colour != white; }
    void fill(const Fill& fill) override { has_ink |= fill.colour != white; }
    void picture(const Picture& /*picture*/) override { has_ink = true; }

    bool has_ink = false;
};

std::vector<Message> omissions_in(const Omissions& omissions) {
    constexpr std::size_t most_named = 20;
    std::vector<Message> named;
    for (const auto& [words, omission] : omissions.of_shape) named.push_back(omission);
    for (const auto& [words, omission] : omissions.of_shading) named.push_back(omission);
    if (named.size() > most_named) {
        named.resize(most_named);
        named.push_back("more"_msg);
    }
    return named;
}

Illustration read_svg_file(std::string_view bytes, const PictureRequest& request, Diagnostics& diagnostics) {
    const std::string& path = request.name;
    const Position named_at = request.named_at;
    SvgPicture svg = read_svg(bytes, request);
    const std::vector<Message> omitted = omissions_in(svg.omissions);
    if (!svg.ink || svg.ink->width() <= 0 || svg.ink->height() <= 0)
        throw Problem(named_at, "picture-empty"_msg(path, omitted));
    if (!omitted.empty()) {
        const bool matters = request.use == PictureUse::shown || !svg.omissions.of_shape.empty();
        diagnostics.add({matters ? Severity::warning : Severity::note, named_at,
                         "picture-not-all-drawn"_msg(path, omitted)});
    }
    for (const std::string& font : svg.omissions.fonts)
        diagnostics.note(named_at, "picture-font-missing"_msg(path, font));
    InkFinder finder;
    paint(svg.drawing, finder);
    if (!finder.has_ink && request.use == PictureUse::shown)
        diagnostics.warning(named_at, "picture-all-white"_msg(path));
    return {.drawing = std::make_shared<const Drawing>(std::move(svg.drawing)),
            .bounds = *svg.ink,
            .coarsest = svg.coarsest};
}

}  // namespace

Illustration read_picture_file(const PictureRequest& request, Inputs& inputs, Diagnostics& diagnostics) {
    const std::string& path = request.name;
    const Position named_at = request.named_at;
    const std::string bytes = inputs.read_bytes(path, named_at, limits::image_file_megabytes);
    const auto read = request.use == PictureUse::shown ? read_bitmap : read_outline_bitmap;
    if (std::optional<Bitmap> bitmap = read(bytes, path, named_at)) {
        Illustration picture = Illustration::of(std::move(*bitmap));
        picture.is_photograph = is_jpeg(bytes);
        return picture;
    }
    if (!single_spaced(decode(std::string_view(bytes).substr(0, 1000)).text).starts_with('<'))
        throw Problem(named_at, "not-a-picture"_msg(path));
    return read_svg_file(bytes, request, diagnostics);
}

Illustration read_shown_picture(const PictureRequest& request, int most_pixels, Inputs& inputs,
                                Diagnostics& diagnostics) {
    Illustration picture = read_picture_file(request, inputs, diagnostics);
    if (!picture.image) return picture;
    const Bitmap& image = *picture.image;
    if (!image.opacity.empty() &&
        std::ranges::all_of(pixels_in(image).pixels, [](Pixel pixel) { return pixel.alpha == 0; }))
        throw Problem(request.named_at, "picture-transparent"_msg(request.name));
    return image.longer_side() > most_pixels ? Illustration::of(shrunk(image, most_pixels)) : picture;
}

}  // namespace mazepress
