#include "compiler/readers/svg/element_reader.hpp"
#include "compiler/readers/svg/scanner.hpp"
#include "compiler/readers/svg/svg_shading.hpp"
#include "compiler/readers/svg/svg_shapes.hpp"
#include "compiler/readers/svg/svg_text.hpp"
#include "core/geometry/regions.hpp"

namespace mazepress {
namespace {

Tracing tracing_for(const SvgStyle& style) {
    if (style.stroke == "none") return Tracing::area;
    return style.ends == Ends::round ? Tracing::round_line : Tracing::line;
}

/// The lengths of the dashes and gaps. Empty for a solid line, or for dashes too fine to see.
std::vector<double> dashes_in(std::string_view text, Size viewport, double scale) {
    constexpr double finest = svg_side / 2000;
    std::vector<double> lengths = parse_svg_lengths(text, mean_side(viewport));
    if (lengths.empty() || std::ranges::min(lengths) < 0 || std::ranges::max(lengths) * scale < finest)
        return {};
    return lengths;
}

bool is_within_one_tile(const Path& path, const artwork::Pattern& pattern) {
    constexpr double rounding = 1e-3;
    const Transform to_tile = inverse_of(pattern.tile);
    return std::ranges::all_of(flatten(path), [&](const Polyline& line) {
        return std::ranges::all_of(line, [&](Point at) {
            return Box{0, 0, 1, 1}.grown(rounding).contains(Box::around(to_tile(at), {}));
        });
    });
}

/// The layer's bitmap, or null unless it holds one bitmap and nothing else.
const artwork::PlacedImage* sole_bitmap_in(const artwork::Layer& layer) {
    if (layer.nodes.size() != 1) return nullptr;
    const auto* inner = std::get_if<artwork::LayerPointer>(&layer.nodes.front());
    return inner ? sole_bitmap_in(**inner) : std::get_if<artwork::PlacedImage>(&layer.nodes.front());
}

/// True if an outline should follow the pattern's bitmap, and not the area. Figma and Sketch place a bitmap
/// as the pattern of a rectangle. A photograph in a heart, or stripes in anything, is only shading.
bool is_shaped_by(const Area& area, const artwork::Pattern& pattern) {
    constexpr std::size_t most_steps_of_a_rectangle = 6;
    constexpr double nearly_all = 0.99;
    const artwork::PlacedImage* bitmap = sole_bitmap_in(*pattern.content);
    if (!bitmap) return false;
    const Box box = area.path->bounds();
    const bool is_rectangle =
        area.path->steps() <= most_steps_of_a_rectangle &&
        std::abs(area_of(flatten(*area.path).front())) > nearly_all * box.width() * box.height();
    return is_rectangle || !bitmap->is_opaque();
}

}  // namespace

bool ElementReader::add_shape(const XmlNode& element, const Context& context, artwork::Nodes& out) {
    const SvgStyle& style = context.style;
    const std::optional<SvgShape> shape =
        shape_of(element, context.viewport, context.is_clip ? Tracing::area : tracing_for(style));
    if (!shape) return false;
    if (shape->is_damaged) reading_.fail("svg-shape-damaged"_msg(element.tag));
    reading_.count(shape->path.steps());
    reading_.count(style.dashes);
    const std::vector<double> dashes = dashes_in(style.dashes, context.viewport, context.to_page.scale());
    if (dashes.empty() || style.stroke == "none" || reading_.request.use == PictureUse::outline) {
        add_painted(shape->path, shape->path, context, out);
    } else {
        const Path line = shape_of(element, context.viewport, Tracing::dashes)->path;
        add_painted(shape->path, dashed(line, dashes, style.dash_offset, reading_), context, out);
    }
    return true;
}

void ElementReader::add_text(const XmlNode& element, Context context, artwork::Nodes& out) {
    for (const SvgLettering& run : lettering_of(element, context.style, context.viewport, file_, fonts_)) {
        context.style = run.style;
        add_painted(run.path, run.path, context, out);
    }
}

void ElementReader::add_painted(const Path& path, const Path& line, const Context& context,
                                artwork::Nodes& out) {
    const SvgStyle& style = context.style;
    if (path.steps() == 0 || !style.is_visible) return;
    const SvgPlace place = place_of(context, shapes_.size());
    const std::shared_ptr<const Path> placed = shapes_.emplace_back(reading_.placed(path, context.to_page));
    if (context.is_clip) return add_filling({placed, {}, style.clip_winding}, {{black}}, out);
    const auto add_stroking = [&] {
        std::optional<artwork::Paint> paint = paint_of(style.stroke, style.stroke_opacity, place, context);
        if (paint && style.width > 0 && line.steps() > 0)
            out.emplace_back(stroking_of(line, context, std::move(*paint)));
    };
    if (style.strokes_first) add_stroking();
    if (std::optional<artwork::Paint> paint = paint_of(style.fill, style.fill_opacity, place, context))
        add_filling({placed, {}, style.winding}, std::move(*paint), out);
    if (!style.strokes_first) add_stroking();
}

void ElementReader::add_filling(const Area& area, artwork::Paint paint, artwork::Nodes& out) const {
    const artwork::Pattern* pattern = paint.pattern.get();
    if (pattern && is_within_one_tile(*area.path, *pattern) &&
        (reading_.request.use == PictureUse::shown || is_shaped_by(area, *pattern)))
        return artwork::add_layer({.nodes = {pattern->content}, .clips = {area}}, out);
    out.emplace_back(artwork::Filling{area, std::move(paint)});
}

artwork::Stroking ElementReader::stroking_of(const Path& line, const Context& context,
                                             artwork::Paint paint) const {
    constexpr double most_unseen_squash = 0.01;
    const SvgStyle& style = context.style;
    const Transform& to = context.to_page;
    const double scale = to.scale();
    Stroke stroke{nullptr, {}, style.width * scale, black, style.ends, style.mitre()};
    reading_.check_size(stroke.width);
    // A transform that squashes the path squashes the pen too.
    const Transform squash{to.across * (1 / scale), to.down * (1 / scale), to.origin};
    const bool is_round =
        std::abs(length(squash.across) - 1) + std::abs(length(squash.down) - 1) < most_unseen_squash;
    reading_.check_size(length(squash.across) + length(squash.down));
    stroke.path = reading_.placed(line, is_round ? to : Transform{{scale, 0}, {0, scale}});
    return {std::move(stroke), is_round ? Transform{} : squash, std::move(paint)};
}

std::optional<artwork::Paint> ElementReader::paint_of(std::string_view text, double opacity,
                                                      const SvgPlace& place, const Context& context) {
    artwork::Paint paint{{black, 0}};
    const bool is_link = text.starts_with("url(");
    const std::string_view colour = is_link ? trimmed(text.substr(text.find(')') + 1)) : text;
    const XmlNode* server = is_link && (colour.empty() || file_.find(text)) ? file_.target_of(text) : nullptr;
    if (server && server->tag == "pattern") {
        paint.pattern = pattern_of(*server, opacity, place, context.depth);
        if (paint.pattern || reading_.request.use == PictureUse::outline)
            paint.flat = {Colour::grey(0.5), opacity};
    } else if (server) {
        paint = gradient_paint(*server, opacity, place, file_);
    } else if (!colour.empty()) {
        paint.flat = tint_named(colour, context.style, reading_);
        paint.flat.opacity *= opacity;
    }
    return paint.flat.opacity > 0 ? std::optional(std::move(paint)) : std::nullopt;
}

}  // namespace mazepress
