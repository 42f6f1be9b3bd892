#include "compiler/readers/svg/element_reader.hpp"

#include <fmt/format.h>

#include "compiler/graphics/bitmaps/bitmap_file.hpp"
#include "compiler/readers/svg/scanner.hpp"
#include "core/geometry/regions.hpp"

namespace mazepress {
namespace {

/// Drawing programs keep their own elements under prefixes.
bool is_never_drawn(std::string_view tag) {
    static const Names tags{"defs",           "title",    "desc",   "metadata", "style",
                            "symbol",         "clipPath", "mask",   "marker",   "linearGradient",
                            "radialGradient", "view",     "filter", "pattern"};
    return tag.empty() || has_part(tag, ":") || place_among(tags, tag);
}

/// Illustrator offers its own data first, and draw.io a label in HTML, before what any program can draw.
const XmlNode* choice_in(const XmlNode& element) {
    const auto found = std::ranges::find_if(element.children, [&](const XmlNode* child) {
        const bool is_passed_over = child->tag == "foreignObject" && child != element.children.back();
        return !is_never_drawn(child->tag) && !is_passed_over &&
               !child->attributes.contains("requiredExtensions");
    });
    return found == element.children.end() ? nullptr : *found;
}

/// A side that is not given follows from the picture's own size.
Box port_of_image(const XmlNode& element, Size own, Size viewport) {
    const std::optional<double> width = parse_svg_length(element["width"], viewport.width);
    const std::optional<double> height = parse_svg_length(element["height"], viewport.height);
    const double scale = width ? *width / own.width : height.value_or(own.height) / own.height;
    const Point corner = port_of(element, nullptr, viewport).top_left();
    return Box::spanning(
        corner, corner + Point{width.value_or(own.width * scale), height.value_or(own.height * scale)});
}

constexpr Box whole_page{0, 0, svg_side, svg_side};

}  // namespace

Transform ElementReader::to_page() const {
    return file_.view() ? fitting(*file_.view(), whole_page) : Transform{};
}

std::optional<Box> ElementReader::page() const {
    return file_.view() ? std::optional(to_page()(*file_.view())) : std::nullopt;
}

artwork::Nodes ElementReader::read() {
    artwork::Nodes nodes;
    add(file_.root(), {{}, to_page(), file_.view().value_or(whole_page).size()}, nodes);
    return nodes;
}

void ElementReader::add(const XmlNode& element, Context context, artwork::Nodes& out, const XmlNode* user) {
    reading_.check_depth(context.depth++);
    reading_.count(1);
    if (is_never_drawn(element.tag) && !(user && element.tag == "symbol")) return;
    const Properties& properties = file_.properties_of(element);
    if (properties["display"] == "none") return;
    context.style = restyled(context.style, properties, context.viewport, reading_);
    context.to_page = context.to_page * file_.transform_in(properties["transform"]);
    if (element.tag == "use")
        context.to_page =
            context.to_page * Transform::moving(port_of(element, nullptr, context.viewport).top_left());
    if (context.to_page.scale() == 0) return;
    if (!is_invertible(context.to_page)) reading_.check_size(INFINITY);
    const SvgPlace place = place_of(context, shapes_.size());
    artwork::Layer layer;
    add_content(element, context, layer.nodes, user);
    add_effects(element, place, context, layer);
    artwork::add_layer(std::move(layer), out);
}

void ElementReader::add_content(const XmlNode& element, const Context& context, artwork::Nodes& out,
                                const XmlNode* user) {
    const std::string_view tag = element.tag;
    if (tag == "use") {
        if (const XmlNode* used = file_.target_of(element.link())) add(*used, context, out, &element);
    } else if (tag == "symbol" || (tag == "svg" && (element.parent || user))) {
        add_in_port(element, port_of(element, user, context.viewport), context, out);
    } else if (tag == "switch") {
        reading_.count(element.children.size());
        if (const XmlNode* chosen = choice_in(element)) add(*chosen, context, out);
    } else if (tag == "g" || tag == "a" || tag == "svg") {
        add_children(element, context, out);
    } else if (tag == "image") {
        add_image(element, context, out);
    } else if (tag == "text") {
        add_text(element, context, out);
    } else if (!add_shape(element, context, out)) {
        reading_.omit_shape("quoted"_msg(fmt::format("<{}>", tag)));
    }
}

void ElementReader::add_children(const XmlNode& element, const Context& context, artwork::Nodes& out) {
    for (const XmlNode* child : element.children) add(*child, context, out);
}

void ElementReader::add_in_port(const XmlNode& element, const Box& port, Context context,
                                artwork::Nodes& out) {
    const std::string_view overflow = file_.properties_of(element)["overflow"];
    artwork::Layer layer;
    if (overflow != "visible" && overflow != "auto" && !context.is_clip)
        layer.clips = {box_area(port, context.to_page)};
    const Box view = view_box_of(element).value_or(Box{0, 0, port.width(), port.height()});
    if (port.width() <= 0 || port.height() <= 0) return;
    context.to_page = context.to_page * fitting(view, port, element["preserveAspectRatio"]);
    context.viewport = view.size();
    add_children(element, context, layer.nodes);
    artwork::add_layer(std::move(layer), out);
}

void ElementReader::add_image(const XmlNode& element, const Context& context, artwork::Nodes& out) {
    if (context.is_clip || !context.style.is_visible) return;
    const auto& [bitmap, svg] = embedded_in(element);
    if (!bitmap && !svg) return;
    const Box view =
        svg ? svg->file_.view().value_or(whole_page) : Box{0, 0, 1.0 * bitmap->width, 1.0 * bitmap->height};
    const Box port = port_of_image(element, view.size(), context.viewport);
    const Transform to_page = context.to_page * fitting(view, port, element["preserveAspectRatio"]);
    if (!is_invertible(to_page)) return;
    const Area edges = box_area(port, context.to_page);
    shapes_.push_back(edges.path);
    artwork::Layer layer;
    if (element["preserveAspectRatio"].ends_with("slice")) layer.clips = {edges};
    const Area whole = box_area(view, to_page);
    if (svg) {
        layer.clips.push_back(whole);
        svg->add(svg->file_.root(), {{}, to_page, view.size(), context.depth}, layer.nodes);
    } else {
        layer.nodes.emplace_back(artwork::PlacedImage{bitmap, to_page * stretching_over(view)});
    }
    artwork::add_layer(std::move(layer), out);
}

const ElementReader::Embedded& ElementReader::embedded_in(const XmlNode& image) {
    const auto [entry, is_new] = embedded_.try_emplace(&image);
    Embedded& embedded = entry->second;
    if (!is_new) return embedded;
    reading_.count(image.link());
    const std::string bytes = bytes_in_address(image.link()).value_or("");
    const PictureRequest& request = reading_.request;
    const auto read = request.use == PictureUse::shown ? read_bitmap : read_outline_bitmap;
    if (std::optional<Bitmap> bitmap = read(bytes, request.name, request.named_at)) {
        reading_.count_pixels(static_cast<std::size_t>(bitmap->width) *
                              static_cast<std::size_t>(bitmap->height));
        embedded.bitmap = std::make_shared<const Bitmap>(std::move(*bitmap));
    } else if (image.link().starts_with("data:image/svg") && !bytes.empty()) {
        embedded.svg = std::make_unique<ElementReader>(bytes, reading_);
    } else {
        reading_.omit_shape(image.link().starts_with("data:") ? "svg-other-images"_msg
                                                              : "svg-linked-images"_msg);
    }
    return embedded;
}

Area ElementReader::box_area(const Box& box, const Transform& to_page) const {
    return {reading_.placed(path_round(box), to_page)};
}

SvgPlace ElementReader::place_of(const Context& context, std::size_t first_shape) {
    const auto object = [this, first_shape, to_page = context.to_page] {
        constexpr std::size_t steps_to_a_part = 16;
        const Transform from_page = inverse_of(to_page);
        std::optional<Box> bounds;
        for (const std::shared_ptr<const Path>& shape : std::span(shapes_).subspan(first_shape)) {
            reading_.count(1 + shape->steps() / steps_to_a_part);
            for (const Polyline& line : flatten(*shape)) {
                for (const Point at : line) bounds = holding_both(bounds, Box::around(from_page(at), {}));
            }
        }
        return bounds;
    };
    return {context.to_page, context.viewport, object};
}

}  // namespace mazepress
