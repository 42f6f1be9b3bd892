#include "compiler/readers/svg/svg_style.hpp"

#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/svg/css_colour.hpp"

namespace mazepress {
namespace {

Ends ends_named(std::string_view name) {
    if (name == "round") return Ends::round;
    return name == "square" ? Ends::square : Ends::flat;
}

double anchor_named(std::string_view name) {
    if (name == "middle") return 0.5;
    return name == "end" ? 1 : 0;
}

void restyle_font(std::string_view name, std::string_view value, SvgFont& font) {
    constexpr double lightest_bold = 600;
    if (name == "font-family") font.families = value;
    if (name == "font-size")
        font.size = std::abs(parse_svg_length(value, font.size, font.size).value_or(font.size));
    if (name == "font-style") font.is_italic = value != "normal";
    if (name == "font-weight")
        font.is_bold = value.starts_with("bold") || Scanner(value).number() >= lightest_bold;
    if (name == "letter-spacing")
        font.letter_spacing = parse_svg_length(value, font.size, font.size).value_or(0);
    if (name == "text-anchor") font.anchor = anchor_named(value);
    if (name == "white-space" || name == "xml:space") font.keeps_spaces = value.starts_with("pre");
}

void note_if_not_drawn(std::string_view name, std::string_view value, SvgReading& reading) {
    if (value == "none" || value == "normal" || value == "0") return;
    if (name == "marker" || name.starts_with("marker-")) reading.omit_shape("svg-markers"_msg);
    if (name == "transform-origin" && value != "0 0") reading.omit_shape("svg-transform-origin"_msg);
    if (name == "vector-effect") reading.omit_shading("svg-vector-effects"_msg);
}

}  // namespace

double SvgStyle::mitre() const {
    constexpr double longest = 10;
    if (join == "round") return 0;
    return join == "bevel" ? 1 : std::clamp(mitre_limit, 1.0, longest);
}

SvgStyle restyled(SvgStyle style, const Properties& properties, Size viewport, SvgReading& reading) {
    constexpr std::size_t properties_to_a_part = 8;
    reading.count(properties.values.size() / properties_to_a_part);
    for (const auto& property : properties.values) {
        const std::string_view name = property.first;
        const std::string_view value = property.second;
        if (!name.ends_with("href")) reading.count(value);
        if (value == "inherit") continue;
        const auto measure = [&](double whole) {
            const std::optional<double> number = parse_svg_length(value, whole);
            if (!number) reading.omit_shape("svg-property"_msg(name, value));
            return std::max(0.0, number.value_or(1));
        };
        const Winding winding = value == "evenodd" ? Winding::even_odd : Winding::non_zero;
        if (name == "fill") style.fill = value;
        if (name == "stroke") style.stroke = value;
        if (name == "color" && canonical(value) != "currentcolor") style.current_colour = value;
        if (name == "fill-opacity") style.fill_opacity = std::min(1.0, measure(1));
        if (name == "stroke-opacity") style.stroke_opacity = std::min(1.0, measure(1));
        if (name == "stroke-dasharray") style.dashes = value;
        if (name == "stroke-dashoffset")
            style.dash_offset = parse_svg_length(value, mean_side(viewport)).value_or(0);
        if (name == "stroke-width") style.width = measure(mean_side(viewport));
        if (name == "stroke-miterlimit") style.mitre_limit = measure(1);
        if (name == "stroke-linejoin") style.join = value;
        if (name == "stroke-linecap") style.ends = ends_named(value);
        if (name == "fill-rule") style.winding = winding;
        if (name == "clip-rule") style.clip_winding = winding;
        if (name == "visibility") style.is_visible = value == "visible";
        if (name == "paint-order") style.strokes_first = value.find("stroke") < value.find("fill");
        restyle_font(name, value, style.font);
        note_if_not_drawn(name, value, reading);
    }
    return style;
}

double opacity_in(std::string_view text) {
    return std::clamp(parse_svg_length(text, 1).value_or(1), 0.0, 1.0);
}

Tint tint_named(std::string_view name, const SvgStyle& style, SvgReading& reading) {
    reading.count(name);
    if (canonical(name) == "currentcolor") name = style.current_colour;
    if (name.empty()) return {black};
    if (canonical(name) == "none" || canonical(name) == "transparent") return {black, 0};
    // A colour for a press may follow the one for a screen.
    const std::optional<Tint> tint = parse_css_colour(split_outside_brackets(name, ' ').front());
    if (!tint) reading.omit_shading("svg-colour"_msg(name));
    return tint.value_or(Tint{black});
}

}  // namespace mazepress
