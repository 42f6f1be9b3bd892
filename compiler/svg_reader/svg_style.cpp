#include "compiler/svg_reader/svg_style.hpp"

#include <fmt/format.h>

#include "compiler/svg_reader/scanner.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

Ends ends_named(std::string_view name) {
    if (name == "round") return Ends::round;
    return name == "square" ? Ends::square : Ends::flat;
}

void note_if_not_drawn(std::string_view name, std::string_view value, Omissions& omissions) {
    if (value == "none" || value == "normal" || value == "0") return;
    if (name == "mask") omissions.of_shape.emplace("masks");
    if (name == "marker" || name.starts_with("marker-")) omissions.of_shape.emplace("markers");
    if (name == "transform-origin" && value != "0 0") omissions.of_shape.emplace("transform-origin");
    if (name == "filter") omissions.of_shading.emplace("filters");
    if (name == "stroke-dasharray") omissions.of_shading.emplace("dashes");
    if (name == "mix-blend-mode") omissions.of_shading.emplace("blend modes");
    if (name == "vector-effect") omissions.of_shading.emplace("vector effects");
}

}  // namespace

double SvgStyle::mitre() const {
    constexpr double longest = 10;
    if (join == "round") return 0;
    return join == "bevel" ? 1 : std::clamp(mitre_limit, 1.0, longest);
}

SvgStyle restyled(SvgStyle style, const Properties& properties, Size viewport, Omissions& omissions) {
    for (const auto& property : properties) {
        const std::string_view name = property.first;
        const std::string_view value = property.second;
        if (value.starts_with('&') && !name.starts_with("xmlns")) omissions.of_shape.emplace("XML entities");
        if (value == "inherit" || value.empty()) continue;
        const auto measure = [&](double whole) {
            const std::optional<double> number = parse_svg_length(value, whole);
            if (!number) omissions.of_shape.insert(fmt::format("the {} {}", name, quote(value)));
            return std::max(0.0, number.value_or(1));
        };
        const Winding winding = value == "evenodd" ? Winding::even_odd : Winding::non_zero;
        if (name == "fill") style.fill = value;
        if (name == "stroke") style.stroke = value;
        if (name == "color") style.current_colour = value;
        if (name == "fill-opacity") style.fill_opacity = measure(1);
        if (name == "stroke-opacity") style.stroke_opacity = measure(1);
        if (name == "opacity") style.opacity *= measure(1);
        if (name == "stroke-width") style.width = measure(mean_side(viewport));
        if (name == "stroke-miterlimit") style.mitre_limit = measure(1);
        if (name == "stroke-linejoin") style.join = value;
        if (name == "stroke-linecap") style.ends = ends_named(value);
        if (name == "fill-rule") style.winding = winding;
        if (name == "clip-rule") style.clip_winding = winding;
        if (name == "visibility") style.is_visible = value == "visible";
        if (name == "paint-order") style.strokes_first = value.find("stroke") < value.find("fill");
        note_if_not_drawn(name, value, omissions);
    }
    return style;
}

}  // namespace mazepress
