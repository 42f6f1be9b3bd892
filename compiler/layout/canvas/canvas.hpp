#pragma once

#include "compiler/document/document.hpp"
#include "compiler/plan/typefaces.hpp"
#include "compiler/text/paragraph.hpp"

namespace mazepress {

/// Something to print, and where in the manifest it came from.
using Phrase = Setting<std::string>;

inline constexpr Grey black = 0;
inline constexpr Grey quiet_grey = 0.3;
inline constexpr Grey pale_grey = 0.55;
inline constexpr Grey white = 1;

/// A level of the type hierarchy. Sizes are in points at a `font_size` of 11, and follow it.
struct Style {
    double size;
    double least_size;
    Weight weight;
    Grey grey;
    Wrap wrap = Wrap::even;
};

namespace style {
inline constexpr Style heading{22, 16, Weight::bold, black};
inline constexpr Style title{17, 12, Weight::bold, black};
inline constexpr Style caption{10.5, 8, Weight::bold, black};
inline constexpr Style body{11, 11, Weight::regular, black};
inline constexpr Style field{10, 10, Weight::regular, black};
inline constexpr Style pupil{11.5, 9, Weight::bold, black};
inline constexpr Style number{10, 10, Weight::regular, quiet_grey};
inline constexpr Style label{8.5, 8.5, Weight::bold, black};
inline constexpr Style folio{8.5, 8.5, Weight::regular, black};
inline constexpr Style aside{8.5, 7, Weight::regular, quiet_grey};
inline constexpr Style small{7, 7, Weight::regular, quiet_grey};
}  // namespace style

struct Block : Paragraph {
    Grey grey = black;
};

enum class Align { left, centre, right };

/// A diagnostic that a sheet raises once, however many of its pages have the cause.
struct Finding {
    const Sheet* sheet;
    std::string_view topic;
    Diagnostic diagnostic;
};

/// One page being drawn in one sheet's type.
class Canvas {
public:
    Canvas(const Pack& pack, const Sheet& sheet, Typefaces& typefaces)
        : page{sheet.page_size()}, pack_(pack), sheet_(sheet), typefaces_(typefaces) {}

    const Pack& pack() const { return pack_; }
    const Sheet& sheet() const { return sheet_; }

    /// A length of the design for 11 pt text, at this sheet's `font_size`.
    double scaled(double millimetres) const { return millimetres * *sheet_.font_size / (11 * point); }
    /// The size in millimetres. Small print stops shrinking at 7 pt, or at the `font_size` if that is less.
    double type_size(double points) const {
        return std::max(scaled(points * point), std::min(7 * point, *sheet_.font_size));
    }

    /// The side where a line of the pack's language starts, or ends.
    Align leading_side() const { return pack_.language.right_to_left ? Align::right : Align::left; }
    Align trailing_side() const { return pack_.language.right_to_left ? Align::left : Align::right; }

    /// Shrinks or wraps the phrase to `width`.
    Block set(const Phrase& phrase, const Style& style, double width);
    /// Cuts the phrase short at `width`. Only for text that is printed in full elsewhere.
    Block set_clipped(const Phrase& phrase, const Style& style, double width);

    /// Writes the block between `left` and `right`, with its top at `top`.
    void write(Block block, double left, double right, double top, Align align);
    void rule(Point from, Point to, Grey grey = pale_grey) {
        page.rules.push_back({from, to, thinnest_line, grey, false});
    }
    void disc(Point centre, double diameter, Grey grey = black);
    void square(Point centre, double side, Grey grey = black);

    void report(const Sheet& sheet, std::string_view topic, Diagnostic diagnostic) {
        findings.push_back({&sheet, topic, std::move(diagnostic)});
    }

    /// Throws the error for a page on which the text leaves no room.
    [[noreturn]] void fail_for_room(std::string_view for_what) const;

    Page page;
    std::vector<Finding> findings;

private:
    Typeface& face(const Style& style) const {
        return style.weight == Weight::bold ? typefaces_.headings(sheet_) : typefaces_.text(sheet_);
    }
    Block checked(Paragraph paragraph, const Phrase& phrase, const Style& style);

    const Pack& pack_;
    const Sheet& sheet_;
    Typefaces& typefaces_;
};

}  // namespace mazepress
