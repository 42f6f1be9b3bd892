#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"

// The bands at the top and foot of a page. Each is measured first, and drawn once the mazes have their room.
namespace mazepress {

struct HeaderText {
    Phrase running_head{};
    Align outer_side = Align::right;
    bool name_line = false;
    Phrase pupil{};  ///< The name and the date are printed on the name line.
    Phrase date{};
    Phrase title{};
    Phrase number{};  ///< It stands beside the title.
    Phrase instructions{};
    int stars = 0;
    bool is_story = false;  ///< A story's instructions are set larger.
    bool has_large_title = false;
};

class Header {
public:
    Header(Canvas& canvas, const HeaderText& text, const Box& content);

    double least_height() const;

    /// Spreads out by up to `slack` millimetres, and returns its bottom edge.
    double draw(double slack);

private:
    double running_head_row() const;
    double name_ascent() const;
    double name_row() const;
    void draw_name_line(double top);
    double date_start() const;
    double name_end() const;
    double name_start() const;

    Canvas& canvas_;
    Box content_;
    Align outer_side_;
    int stars_;
    double aside_row_ =
        0;  ///< The row of the stars and the number, where they have no room beside the title.
    Block running_head_;
    Block name_;
    Block pupil_;
    Block date_;
    Block day_;
    Block title_;
    Block number_;
    Block instructions_;
};

struct FooterText {
    Phrase note{};
    Phrase pack_title{};
    std::optional<std::size_t> folio{};
    Align folio_side = Align::right;
    bool centre_note = false;  ///< The note is for the reader, so it is centred and set larger.
    Style small = style::small;
};

/// What lies behind some words.
enum class Backdrop { paper, picture };

class Footer {
public:
    Footer(Canvas& canvas, const FooterText& text, const Box& content);

    double height() const;
    void draw(Backdrop backdrop = Backdrop::paper);

private:
    Canvas& canvas_;
    Box content_;
    Align folio_side_;
    bool centre_note_;
    Block folio_;
    Block pack_title_;
    Block note_;
};

}  // namespace mazepress
