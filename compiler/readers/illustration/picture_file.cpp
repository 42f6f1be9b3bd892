#include "compiler/readers/illustration/picture_file.hpp"

#include <fmt/format.h>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/graphics/bitmaps/bitmap_file.hpp"
#include "compiler/graphics/document/painter.hpp"

namespace mazepress {
namespace {

constexpr const char* omission_hint = "flatten it to plain shapes in a drawing program, or save it as PNG";

struct InkFinder : Surveyor {
    void stroke(const Stroke& stroke) override { has_ink |= stroke.colour != white; }
    void fill(const Fill& fill) override { has_ink |= fill.colour != white; }
    void picture(const Picture& /*picture*/) override { has_ink = true; }

    bool has_ink = false;
};

std::string omissions_text(const Omissions& omissions) {
    constexpr std::size_t most_named = 20;
    Names names(omissions.of_shape.begin(), omissions.of_shape.end());
    names.insert(names.end(), omissions.of_shading.begin(), omissions.of_shading.end());
    if (names.size() > most_named) {
        names.resize(most_named);
        names.emplace_back("more");
    }
    return listed(names, "and");
}

Illustration read_svg_file(std::string_view bytes, const PictureRequest& request, Diagnostics& diagnostics) {
    const std::string& path = request.name;
    const Position named_at = request.named_at;
    SvgPicture svg = read_svg(bytes, request);
    const std::string omitted = omissions_text(svg.omissions);
    if (!svg.ink || svg.ink->width() <= 0 || svg.ink->height() <= 0) {
        throw Problem(named_at,
                      fmt::format("the picture {} is empty{}{}", quote(path),
                                  omitted.empty() ? "" : " but for what mazepress does not draw: ", omitted),
                      omitted.empty() ? "" : omission_hint);
    }
    if (!omitted.empty()) {
        const bool matters = request.use == PictureUse::shown || !svg.omissions.of_shape.empty();
        diagnostics.add(
            {matters ? Severity::warning : Severity::note, named_at,
             fmt::format("the picture {} has what mazepress does not draw: {}", quote(path), omitted),
             omission_hint});
    }
    for (const std::string& font : svg.omissions.fonts)
        diagnostics.note(
            named_at,
            fmt::format("the picture {} asks for the font {}, which is not installed", quote(path),
                        quote(font)),
            "another stands in; to keep the letters as they are, convert them to paths in a drawing program");
    InkFinder finder;
    paint(svg.drawing, finder);
    if (!finder.has_ink && request.use == PictureUse::shown)
        diagnostics.warning(
            named_at,
            fmt::format("the picture {} is all white, so it will not show on white paper", quote(path)),
            "give it a dark fill or line");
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
    if (!single_spaced(decode(std::string_view(bytes).substr(0, 1000)).text).starts_with('<')) {
        throw Problem(named_at, fmt::format("'{}' is not a PNG, JPEG or SVG picture", path),
                      "open it in a picture editor and save it as PNG");
    }
    return read_svg_file(bytes, request, diagnostics);
}

}  // namespace mazepress
