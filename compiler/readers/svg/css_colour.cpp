#include "compiler/readers/svg/css_colour.hpp"

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/readers/svg/scanner.hpp"

namespace mazepress {
namespace {

constexpr std::string_view named_colours =
    " aliceblue:f0f8ff antiquewhite:faebd7 aqua:00ffff aquamarine:7fffd4 azure:f0ffff beige:f5f5dc "
    "bisque:ffe4c4 black:000000 blanchedalmond:ffebcd blue:0000ff blueviolet:8a2be2 brown:a52a2a "
    "burlywood:deb887 cadetblue:5f9ea0 chartreuse:7fff00 chocolate:d2691e coral:ff7f50 "
    "cornflowerblue:6495ed cornsilk:fff8dc crimson:dc143c cyan:00ffff darkblue:00008b darkcyan:008b8b "
    "darkgoldenrod:b8860b darkgray:a9a9a9 darkgreen:006400 darkgrey:a9a9a9 darkkhaki:bdb76b "
    "darkmagenta:8b008b darkolivegreen:556b2f darkorange:ff8c00 darkorchid:9932cc darkred:8b0000 "
    "darksalmon:e9967a darkseagreen:8fbc8f darkslateblue:483d8b darkslategray:2f4f4f darkslategrey:2f4f4f "
    "darkturquoise:00ced1 darkviolet:9400d3 deeppink:ff1493 deepskyblue:00bfff dimgray:696969 "
    "dimgrey:696969 dodgerblue:1e90ff firebrick:b22222 floralwhite:fffaf0 forestgreen:228b22 "
    "fuchsia:ff00ff gainsboro:dcdcdc ghostwhite:f8f8ff gold:ffd700 goldenrod:daa520 gray:808080 "
    "green:008000 greenyellow:adff2f grey:808080 honeydew:f0fff0 hotpink:ff69b4 indianred:cd5c5c "
    "indigo:4b0082 ivory:fffff0 "
    "khaki:f0e68c lavender:e6e6fa lavenderblush:fff0f5 lawngreen:7cfc00 lemonchiffon:fffacd "
    "lightblue:add8e6 lightcoral:f08080 lightcyan:e0ffff lightgoldenrodyellow:fafad2 lightgray:d3d3d3 "
    "lightgreen:90ee90 lightgrey:d3d3d3 lightpink:ffb6c1 lightsalmon:ffa07a lightseagreen:20b2aa "
    "lightskyblue:87cefa lightslategray:778899 lightslategrey:778899 lightsteelblue:b0c4de "
    "lightyellow:ffffe0 lime:00ff00 limegreen:32cd32 linen:faf0e6 magenta:ff00ff maroon:800000 "
    "mediumaquamarine:66cdaa mediumblue:0000cd mediumorchid:ba55d3 mediumpurple:9370db "
    "mediumseagreen:3cb371 mediumslateblue:7b68ee mediumspringgreen:00fa9a mediumturquoise:48d1cc "
    "mediumvioletred:c71585 midnightblue:191970 mintcream:f5fffa mistyrose:ffe4e1 moccasin:ffe4b5 "
    "navajowhite:ffdead navy:000080 oldlace:fdf5e6 olive:808000 olivedrab:6b8e23 "
    "orange:ffa500 orangered:ff4500 orchid:da70d6 palegoldenrod:eee8aa palegreen:98fb98 "
    "paleturquoise:afeeee palevioletred:db7093 papayawhip:ffefd5 peachpuff:ffdab9 peru:cd853f pink:ffc0cb "
    "plum:dda0dd powderblue:b0e0e6 purple:800080 rebeccapurple:663399 red:ff0000 rosybrown:bc8f8f "
    "royalblue:4169e1 saddlebrown:8b4513 salmon:fa8072 sandybrown:f4a460 seagreen:2e8b57 seashell:fff5ee "
    "sienna:a0522d silver:c0c0c0 skyblue:87ceeb slateblue:6a5acd slategray:708090 slategrey:708090 "
    "snow:fffafa springgreen:00ff7f steelblue:4682b4 tan:d2b48c teal:008080 thistle:d8bfd8 tomato:ff6347 "
    "turquoise:40e0d0 violet:ee82ee wheat:f5deb3 white:ffffff whitesmoke:f5f5f5 "
    "yellow:ffff00 yellowgreen:9acd32 ";

std::optional<Tint> from_hex(std::string_view digits) {
    const std::size_t width = digits.size() > 4 ? 2 : 1;
    if (digits.size() != 3 * width && digits.size() != 4 * width) return std::nullopt;
    std::array<double, 4> parts{0, 0, 0, 1};
    for (std::size_t part = 0; part * width < digits.size(); ++part) {
        const std::size_t high = std::string_view("0123456789abcdef").find(digits[part * width]);
        const std::size_t low = std::string_view("0123456789abcdef").find(digits[part * width + width - 1]);
        if (std::max(high, low) > 15) return std::nullopt;
        parts[part] = static_cast<double>(16 * high + low) / 255;
    }
    return Tint{{parts[0], parts[1], parts[2]}, parts[3]};
}

Colour from_hue(double turns, double saturation, double lightness) {
    const auto part = [&](double twelfths) {
        const double at = std::fmod(twelfths + 12 * turns, 12);
        return lightness - saturation * std::min(lightness, 1 - lightness) *
                               std::clamp(std::min(at - 3, 9 - at), -1.0, 1.0);
    };
    return {part(0), part(8), part(4)};
}

std::optional<Tint> from_function(const std::string& text) {
    Scanner scanner(text);
    const bool is_hue = scanner.take("hsla(") || scanner.take("hsl(");
    if (!is_hue && !scanner.take("rgba(") && !scanner.take("rgb(")) return std::nullopt;
    std::array<double, 4> parts{0, 0, 0, 1};
    for (std::size_t part = 0; part < 3 || (part == 3 && scanner.rest() != ")"); ++part) {
        scanner.take("/");
        const std::optional<double> number = scanner.number();
        if (!number) return std::nullopt;
        scanner.take("deg");
        const double whole = is_hue ? std::array{360, 100, 100, 1}[part] : std::array{255, 255, 255, 1}[part];
        parts[part] = std::clamp(*number / (scanner.take("%") ? 100 : whole), 0.0, 1.0);
    }
    if (!scanner.take(")")) return std::nullopt;
    return Tint{is_hue ? from_hue(parts[0], parts[1], parts[2]) : Colour{parts[0], parts[1], parts[2]},
                parts[3]};
}

}  // namespace

std::optional<Tint> parse_css_colour(std::string_view text) {
    std::string typed = canonical(text);
    if (typed.starts_with('#')) return from_hex(std::string_view(typed).substr(1));
    if (typed.starts_with("rgb") || typed.starts_with("hsl")) return from_function(fold_case(text));
    std::erase(typed, '_');
    const std::size_t at = named_colours.find(" " + typed + ":");
    return at == std::string_view::npos ? std::nullopt
                                        : from_hex(named_colours.substr(at + typed.size() + 2, 6));
}

Names css_colour_names() {
    Names names;
    for (const std::string_view row : split(named_colours, ' '))
        names.push_back(row.substr(0, row.find(':')));
    return names;
}

}  // namespace mazepress
