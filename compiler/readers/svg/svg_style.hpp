#pragma once

#include <string_view>

#include "compiler/graphics/document/tint.hpp"
#include "compiler/readers/svg/scanner.hpp"
#include "compiler/readers/svg/style_sheet.hpp"

namespace mazepress {

struct SvgFont {
    std::string_view families{};
    double size = usual_font_size;
    double letter_spacing = 0;
    double anchor = 0;  ///< The share of a line that lies before its position.
    bool is_bold = false;
    bool is_italic = false;
    bool keeps_spaces = false;
};

/// What an element inherits.
struct SvgStyle {
    std::string_view fill = "black";
    std::string_view stroke = "none";
    std::string_view current_colour = "black";
    double fill_opacity = 1;
    double stroke_opacity = 1;
    double width = 1;
    double mitre_limit = 4;
    std::string_view join = "miter";
    std::string_view dashes{};
    double dash_offset = 0;
    Ends ends = Ends::flat;
    Winding winding = Winding::non_zero;
    Winding clip_winding = Winding::non_zero;
    bool is_visible = true;
    bool strokes_first = false;
    SvgFont font{};

    /// The join and its limit, as the value of Stroke::mitre.
    double mitre() const;
};

/// The inherited `style` with an element's own properties applied. Records those that we do not draw.
SvgStyle restyled(SvgStyle style, const Properties& properties, Size viewport, SvgReading& reading);

/// Reads a number or a percentage as a share from 0 to 1. It is 1 if the text cannot be read.
double opacity_in(std::string_view text);

/// Reads a colour. One that we do not know is recorded as an omission, and gives black.
Tint tint_named(std::string_view name, const SvgStyle& style, SvgReading& reading);

}  // namespace mazepress
