#include "compiler/svg_reader/svg_reader.hpp"

#include <fmt/format.h>

#include <iterator>
#include <utility>

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/diagnostics/limits.hpp"
#include "compiler/document/painter.hpp"
#include "compiler/svg_reader/css_colour.hpp"
#include "compiler/svg_reader/scanner.hpp"
#include "compiler/svg_reader/svg_shapes.hpp"
#include "compiler/svg_reader/svg_style.hpp"
#include "compiler/svg_reader/viewport.hpp"
#include "compiler/unicode/unicode.hpp"

namespace mazepress {
namespace {

/// Drawing programs keep their own elements under other prefixes.
std::string_view tag_of(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.substr(name.starts_with("svg:") ? 4 : 0);
}

bool is_never_drawn(std::string_view tag) {
    return tag.empty() || tag.find(':') != std::string_view::npos ||
           std::ranges::count(
               Names{"defs", "title", "desc", "metadata", "style", "symbol", "clipPath", "mask", "marker",
                     "pattern", "filter", "linearGradient", "radialGradient", "view"},
               tag) > 0;
}

std::string_view link_of(pugi::xml_node element) {
    return element.attribute("href").as_string(element.attribute("xlink:href").value());
}

void clip_to(Area area, Drawing inside, Drawing& out) {
    if (area.path->steps() > 0 && !inside.items.empty())
        out.items.emplace_back(Clip{std::move(area), std::make_shared<const Drawing>(std::move(inside))});
}

Path path_round(const Box& box) {
    Path path;
    add_polyline(path, {box.top_left(), {box.right, box.top}, box.bottom_right(), {box.left, box.bottom}});
    return path;
}

class SvgReader {
public:
    SvgReader(const std::string& name, Position named_at) : name_(name), named_at_(named_at) {}

    SvgPicture read(std::string_view bytes) && {
        if (bytes.size() > limits::svg_megabytes << 20)
            fail(fmt::format("is larger than the limit of {} MB for an SVG", limits::svg_megabytes),
                 "simplify it, or save it as PNG");
        const pugi::xml_parse_result parsed = document_.load_buffer(bytes.data(), bytes.size());
        if (!parsed)
            fail(fmt::format("is damaged ({}, at byte {})", fold_case(parsed.description()), parsed.offset));
        const pugi::xml_node root = document_.document_element();
        if (tag_of(root) != "svg") fail("is not an SVG, but another kind of XML or a web page");
        index(root, 0);
        const auto side = [&](const char* attribute) {
            return parse_svg_length(root.attribute(attribute).value(), 0).value_or(0);
        };
        const Box view = view_box_of(root).value_or(Box{0, 0, side("width"), side("height")});
        const bool has_edges = view.width() > 0 && view.height() > 0;
        const Box page{0, 0, svg_side, svg_side};
        const Context context{
            {}, has_edges ? fitting(view, page) : Transform{}, has_edges ? view.size() : page.size()};
        SvgPicture picture;
        draw(root, context, picture.drawing);
        picture.drawing.items.insert(picture.drawing.items.begin(), faint_.begin(), faint_.end());
        picture.ink = bounds_of(picture.drawing);
        if (has_edges && picture.ink) crop(picture, context.transform(view));
        picture.omissions = std::move(omissions_);
        return picture;
    }

private:
    struct Context {
        SvgStyle style;
        Transform transform;
        Size viewport;
        std::size_t depth = 0;
        bool is_clip = false;
        bool is_clipped = false;
    };

    [[noreturn]] void fail(
        const std::string& fault,
        const std::string& hint = "open it in a drawing program and save it as plain SVG") const {
        throw Problem(named_at_, fmt::format("the picture '{}' {}", name_, fault), hint);
    }

    void check_limits(std::size_t depth) {
        if (depth > limits::svg_nesting)
            fail(
                fmt::format("is nested more than the limit of {} deep, or uses itself", limits::svg_nesting));
        if (++parts_ > limits::svg_parts)
            fail(fmt::format("has more than the limit of {} parts", with_commas(limits::svg_parts)),
                 "simplify it, or save it as PNG");
    }

    void index(pugi::xml_node node, std::size_t depth) {
        check_limits(depth);
        if (const pugi::xml_attribute id = node.attribute("id")) by_id_.emplace(id.value(), node);
        for (const pugi::xml_node child : node.children()) {
            if (tag_of(node) == "style" && !styles_.add(child.value()))
                omissions_.of_shape.emplace("CSS rules other than for one tag, class or id");
            index(child, depth + 1);
        }
    }

    static void crop(SvgPicture& picture, const Box& page) {
        const Box ink = *picture.ink;
        if (page.contains(ink)) return;
        clip_to({std::make_shared<const Path>(path_round(page))}, std::exchange(picture.drawing, {}),
                picture.drawing);
        picture.ink = Box{std::max(ink.left, page.left), std::max(ink.top, page.top),
                          std::min(ink.right, page.right), std::min(ink.bottom, page.bottom)};
        if (!page.overlaps(ink)) picture.ink.reset();
    }

    /// What `#id` or `url(#id)` names. Null, and noted, if it is not in this file.
    pugi::xml_node target_of(std::string_view link) {
        if (link.starts_with("url(")) link = link.substr(4, link.find(')') - 4);
        const std::size_t start = link.find_first_not_of("'\" ");
        link = start == std::string_view::npos ? ""
                                               : link.substr(start, link.find_first_of("'\"", start) - start);
        const auto found = link.starts_with('#') ? by_id_.find(link.substr(1)) : by_id_.end();
        if (found != by_id_.end()) return found->second;
        omissions_.of_shape.emplace(link.starts_with('#') ? "links to parts that it does not have"
                                                          : "links to other files");
        return {};
    }

    /// `user` is the `<use>` that brings it in.
    void draw(pugi::xml_node element, Context context, Drawing& out, pugi::xml_node user = {}) {
        check_limits(context.depth++);
        const std::string_view tag = tag_of(element);
        if (is_never_drawn(tag) && !(user && tag == "symbol")) return;
        Properties properties = styles_.properties_of(element, parts_);
        if (properties["display"] == "none") return;
        context.style = restyled(context.style, properties, context.viewport, omissions_);
        context.transform = context.transform * transform_of(properties["transform"]);
        const std::string_view clip_link = properties["clip-path"];
        std::optional<Area> clip = clip_link.empty() || clip_link == "none"
                                       ? std::nullopt
                                       : clip_area(target_of(clip_link), context);
        context.is_clipped |= clip.has_value();
        Drawing clipped;
        draw_content(element, context, clip ? clipped : out, user);
        if (clip) clip_to(std::move(*clip), std::move(clipped), out);
    }

    Transform transform_of(std::string_view text) {
        const std::optional<Transform> transform = parse_svg_transform(text);
        if (!transform) omissions_.of_shape.insert("the transform " + quote(text));
        return transform.value_or(Transform{});
    }

    void draw_content(pugi::xml_node element, Context context, Drawing& out, pugi::xml_node user) {
        const std::string_view tag = tag_of(element);
        if (tag == "use") {
            context.transform =
                context.transform * Transform::moving(port_of(element, {}, context.viewport).top_left());
            if (const pugi::xml_node used = target_of(link_of(element))) draw(used, context, out, element);
        } else if (tag == "symbol" || (tag == "svg" && context.depth > 1)) {
            draw_in_port(element, port_of(element, user, context.viewport), context, out);
        } else if (tag == "switch") {
            draw(element.find_child([](pugi::xml_node child) {
                return !is_never_drawn(tag_of(child)) && !child.attribute("requiredExtensions");
            }),
                 context, out);
        } else if (tag == "g" || tag == "a" || tag == "svg") {
            draw_children(element, context, out);
        } else if (const auto shape =
                       shape_of(tag, element, context.viewport, context.style.stroke != "none")) {
            if (shape->is_damaged) fail(fmt::format("is damaged (a <{}> cannot be read)", tag));
            draw_shape(shape->path, context, out);
        } else if (tag == "text" || tag == "image") {
            omissions_.of_shape.emplace(tag == "text" ? "text that is not converted to paths"
                                                      : "embedded or linked images");
        } else {
            omissions_.of_shape.insert(quote(fmt::format("<{}>", tag)));
        }
    }

    void draw_children(pugi::xml_node element, const Context& context, Drawing& out) {
        for (const pugi::xml_node child : element.children()) draw(child, context, out);
    }

    void draw_in_port(pugi::xml_node element, const Box& port, Context context, Drawing& out) {
        if (std::string_view(element.attribute("overflow").value()) != "visible" && !context.is_clip) {
            const Area edges{placed(path_round(port), context.transform)};
            Drawing inside;
            draw_children(element, in_port(element, port, context), inside);
            return clip_to(edges, std::move(inside), out);
        }
        draw_children(element, in_port(element, port, context), out);
    }

    static Context in_port(pugi::xml_node element, const Box& port, Context context) {
        const Box view = view_box_of(element).value_or(Box{0, 0, port.width(), port.height()});
        context.transform =
            context.transform * fitting(view, port, element.attribute("preserveAspectRatio").value());
        context.viewport = view.size();
        return context;
    }

    std::optional<Area> clip_area(pugi::xml_node clip, const Context& context) {
        if (!clip) return std::nullopt;
        if (context.is_clip || clip.attribute("clip-path") ||
            std::string_view(clip.attribute("clipPathUnits").value()) == "objectBoundingBox") {
            omissions_.of_shape.emplace("clips that are nested or sized by their object");
            return std::nullopt;
        }
        Drawing shapes;
        draw_children(clip,
                      {restyled({}, styles_.properties_of(clip, parts_), context.viewport, omissions_),
                       context.transform * transform_of(clip.attribute("transform").value()),
                       context.viewport, context.depth, true},
                      shapes);
        Path whole;
        for (const Item& item : shapes.items) whole.append(*std::get<Fill>(item).area.path, {});
        return Area{
            std::make_shared<const Path>(std::move(whole)),
            {},
            shapes.items.size() == 1 ? std::get<Fill>(shapes.items[0]).area.winding : Winding::non_zero};
    }

    std::shared_ptr<const Path> placed(const Path& path, const Transform& transform) const {
        auto moved = std::make_shared<const Path>(path.transformed(transform));
        moved->for_each([&](Path::Verb, std::span<const Point> points) {
            for (const Point at : points) check_size(length(at));
        });
        return moved;
    }

    void check_size(double units) const {
        constexpr double farthest = 1e6;
        if (!std::isfinite(units) || units > farthest) fail("has a shape that is far larger than its page");
    }

    void draw_shape(const Path& path, const Context& context, Drawing& out) {
        const SvgStyle& style = context.style;
        parts_ += path.steps();
        check_limits(context.depth);
        const Transform& to = context.transform;
        if (path.steps() == 0 || !style.is_visible || to.scale() == 0) return;
        const std::shared_ptr<const Path> moved = placed(path, to);
        if (context.is_clip) {
            out.items.emplace_back(Fill{{moved, {}, style.clip_winding}, black});
            return;
        }
        const auto add = [&](Item item, const CssColour& paint) {
            if (paint.opacity >= 0.5) return out.items.push_back(std::move(item));
            if (!context.is_clipped) faint_.push_back(std::move(item));
        };
        const auto add_stroke = [&] {
            const std::optional<CssColour> paint = paint_of(style.stroke, style.stroke_opacity, style);
            if (!paint || style.width == 0) return;
            Stroke stroke{moved, {}, style.width * to.scale(), paint->colour, style.ends, style.mitre()};
            check_size(stroke.width);
            add(under_pen_of(to, std::move(stroke), path), *paint);
        };
        if (style.strokes_first) add_stroke();
        if (const auto paint = paint_of(style.fill, style.fill_opacity, style))
            add(Fill{{moved, {}, style.winding}, paint->colour}, *paint);
        if (!style.strokes_first) add_stroke();
    }

    /// A transform that squashes the path squashes the pen too.
    Item under_pen_of(const Transform& to, Stroke stroke, const Path& path) const {
        const double scale = to.scale();
        const Transform squash{to.across * (1 / scale), to.down * (1 / scale), to.origin};
        if (std::abs(length(squash.across) - 1) + std::abs(length(squash.down) - 1) < 0.01) return stroke;
        check_size(length(squash.across) + length(squash.down));
        stroke.path = placed(path, {{scale, 0}, {0, scale}});
        return Group{std::make_shared<const Drawing>(Drawing{{std::move(stroke)}}), squash};
    }

    /// Its colour is as it would look on white paper.
    std::optional<CssColour> paint_of(std::string_view paint, double opacity, const SvgStyle& style) {
        opacity *= style.opacity;
        if (paint == "none" || paint == "transparent" || opacity == 0) return std::nullopt;
        if (canonical(paint) == "currentcolor") paint = style.current_colour;
        const std::optional<CssColour> colour =
            paint.starts_with("url(") ? mean_of(target_of(paint)) : colour_named(paint);
        opacity *= colour ? colour->opacity : 0;
        if (opacity == 0) return std::nullopt;
        if (opacity > 0.99) return CssColour{colour->colour};
        omissions_.of_shading.emplace("transparency");
        return CssColour{mixed(white, colour->colour, opacity), opacity};
    }

    CssColour colour_named(std::string_view name) {
        const std::optional<CssColour> colour = parse_css_colour(name);
        if (!colour) omissions_.of_shading.insert("the colour " + quote(name));
        return colour.value_or(CssColour{black});
    }

    /// One colour to stand in for a gradient or a pattern.
    std::optional<CssColour> mean_of(pugi::xml_node server) {
        if (!server) return std::nullopt;
        omissions_.of_shading.emplace(tag_of(server) == "pattern" ? "patterns" : "gradients");
        if (!server.first_child() && !link_of(server).empty()) server = target_of(link_of(server));
        CssColour mean{Colour::grey(0.5)};
        double stops = 0;
        for (const pugi::xml_node stop : server.children()) {
            check_limits(0);
            if (tag_of(stop) != "stop") continue;
            Properties properties = styles_.properties_of(stop, parts_);
            mean.colour = mixed(mean.colour,
                                parse_css_colour(properties["stop-color"]).value_or(CssColour{black}).colour,
                                1 / ++stops);
            mean.opacity +=
                (parse_svg_length(properties["stop-opacity"], 1).value_or(1) - mean.opacity) / stops;
        }
        mean.opacity = std::clamp(mean.opacity, 0.0, 1.0);
        return mean;
    }

    const std::string& name_;
    Position named_at_;
    pugi::xml_document document_;
    std::map<std::string_view, pugi::xml_node> by_id_;
    StyleSheet styles_;
    Omissions omissions_;
    std::vector<Item> faint_;  ///< Shading that would hide what is under it. It goes behind all else.
    std::size_t parts_ = 0;
};

}  // namespace

SvgPicture read_svg(std::string_view bytes, const std::string& name, Position named_at) {
    return SvgReader(name, named_at).read(bytes);
}

}  // namespace mazepress
