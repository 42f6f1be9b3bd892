#pragma once

#include "compiler/pipeline/4_layout/canvas/lettering.hpp"
#include "compiler/pipeline/4_layout/cover/faces.hpp"

namespace mazepress {

/// The front of a cover, and the words that every layout puts on it.
class Front {
public:
    Front(Canvas& on, const CoverPanels& its_panels, const CoverScheme& its_scheme);

    /// The row between two shares of the safe height, from the top.
    Box band(double from, double to) const;
    /// A point, by its shares of the front's width and height.
    Point at(double right, double down) const;

    /// Fills the row with the series, the title and the subtitle.
    void write_titles(const Box& row, const Lettering& title, const Lettering& others) const;
    /// A children's cover has it on a label, as anything may lie behind it.
    void write_author(const Box& row, const Lettering& lettering) const;
    /// Each badge is a rosette round one of the points, or as near to it as the safe area allows.
    void pin_rosettes(std::span<const Point> centres) const;
    /// The badges stand side by side in thin frames.
    void write_badges(const Box& row, const Colour& ink) const;

    Canvas& canvas;
    const CoverPanels& panels;
    const CoverScheme& scheme;
    double unit;
    Box safe;

private:
    /// Writes the phrase on a rounded label of this colour.
    void write_on_label(const Phrase& phrase, const Box& row, double most_size, const Colour& label) const;
};

// childrens_fronts.cpp
void draw_adventure(const Front& front);
void draw_porthole(const Front& front);
void draw_parade(const Front& front);
void draw_pages(const Front& front, const std::vector<const Page*>& samples);

// adult_fronts.cpp
void draw_labyrinth(const Front& front);
void draw_band(const Front& front);
void draw_medallion(Front front);

}  // namespace mazepress
