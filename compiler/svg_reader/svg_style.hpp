#pragma once

#include <string_view>

#include "compiler/document/drawing.hpp"
#include "compiler/svg_reader/style_sheet.hpp"
#include "compiler/svg_reader/svg_reader.hpp"

namespace mazepress {

/// What an element inherits.
struct SvgStyle {
    std::string_view fill = "black";
    std::string_view stroke = "none";
    std::string_view current_colour = "black";
    double fill_opacity = 1;
    double stroke_opacity = 1;
    double opacity = 1;  ///< Of the element and all that hold it.
    double width = 1;
    double mitre_limit = 4;
    std::string_view join = "miter";
    Ends ends = Ends::flat;
    Winding winding = Winding::non_zero;
    Winding clip_winding = Winding::non_zero;
    bool is_visible = true;
    bool strokes_first = false;

    /// As a Stroke has it.
    double mitre() const;
};

SvgStyle restyled(SvgStyle style, const Properties& properties, Size viewport, Omissions& omissions);

}  // namespace mazepress
