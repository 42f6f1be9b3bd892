#pragma once

#include "compiler/pipeline/4_layout/figure/passages.hpp"
#include "compiler/pipeline/4_layout/figure/spot_finder.hpp"

namespace mazepress {

/// The signs before a row of starts: for each an arrow, a letter and the hero. A key has only the letters,
/// with a ring round the true one.
class StartingLine {
public:
    StartingLine(Canvas& canvas, const Mount& mount, View view, Labelling labelling);

    /// How much farther than a maze's `border` the arrows and letters reach.
    Size beyond(Size border) const;
    /// What the signs and the heroes leave of `room`, for the maze and its border.
    Box behind(const Box& room, Size border) const;

    /// Adds all that it draws to what the site has.
    void draw(Site& site, double wall) const;

private:
    /// True if the signs stand at the left side, and not above.
    bool is_beside() const { return mount_.plate.entrance == Entrance::sides; }
    double hero_side(Size room) const;
    /// A square that is moved out from `from` until it is clear of the maze.
    Box stand(const Site& site, Point from, double side) const;
    Point outward() const { return is_beside() ? Point{-1, 0} : Point{0, -1}; }
    void draw_letter(std::size_t index, const Box& box) const;

    Canvas& canvas_;
    Mount mount_;
    View view_;
    double arrow_;
    double letter_;
};

}  // namespace mazepress
