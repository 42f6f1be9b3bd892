#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"
#include "compiler/pipeline/4_layout/figure/spot_finder.hpp"

namespace mazepress {

/// A curved arrow. It leaves its tail towards `bend`, and comes from there to its tip.
struct Arrow {
    Point tail;
    Point bend;
    Point tip;
    double line;

    std::array<Point, 2> barbs() const;
    Box box() const;
};

/// The arrow's points are measured from `origin`. Its line is `edge` bolder on each side.
void draw_arrow(Canvas& canvas, const Arrow& arrow, Point origin, const Colour& colour, double edge = 0);

/// One end of the maze, as a tableau needs to know it.
struct TableauGate {
    Gap gap;
    std::optional<Size> picture{};  ///< The picture's proportions, with a longer side of 1.
    double largest_side = 0;        ///< The picture is drawn no larger.
    Size label{};                   ///< What is kept clear for a label, if there is no picture.
    double least_clear_cell = 0;    ///< With cells this large, the picture stands inside the maze.
    bool is_way_in = false;
    bool has_arrow = true;
};

/// A picture and its arrow.
struct Post {
    Box picture;
    std::optional<Arrow> arrow;
};

/// A place for a picture and its arrow. It has no post if there is no picture.
struct Stand {
    std::optional<Post> post;
    double cost = 0;
    bool is_tidy = true;
};

/// The box of a picture and its arrow, with the air that it needs from text.
Box extent_of(const Post& post);

bool collide(const Post& one, const Post& other);

/// A tableau that is only `passable` may stand off centre, or have a picture far from its arrow or with none.
enum class Standard { tidy, passable };

/// The places that a gate offers a picture of this `side`.
std::vector<Stand> find_stands(const Site& site, const TableauGate& gate, Point other_gap, double side,
                               Standard standard);

}  // namespace mazepress
