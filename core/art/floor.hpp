#pragma once

#include "core/art/artwork.hpp"

namespace mazepress {

/// The widths of a maze's lines on one page, and the paper to leave between them and any mark, in cells.
struct Pens {
    double wall;
    double curve;
    double gap;
};

/// Where a mark may go in a maze as it is really drawn, with its rounded walls, kerbs and thickness of line.
class Floor {
public:
    Floor(const Artwork& art, const Pens& pens);

    /// The part within `reach` of a point, which is far quicker to ask about.
    Floor around(Point at, double reach) const;
    /// How far a mark could spread from this point. It is negative where no mark may be.
    double room_at(Point at) const;
    /// True if room_at() is not negative there. It is the quicker question.
    bool holds(Point at) const;
    /// The edge of the floor that can be seen from a point in a cell, as far as the cell's walls and
    /// `openings`. No way leads from one opening to another without crossing it.
    Polyline mat(Point at, const std::vector<Segment>& openings) const;

private:
    /// A wall that marks must stay this far from, or the middle of a road that they must stay this near to.
    struct Line : Segment {
        double margin;
        Box bounds = Box::spanning(from, to).grown(std::abs(margin));

        /// False only if the point is more than `reach` beyond the margin. It is far quicker than measuring.
        bool may_be_within(double reach, Point at) const {
            return bounds.overlaps({at.x - reach, at.y - reach, at.x + reach, at.y + reach});
        }
    };

    Floor() = default;

    std::vector<Line> walls_;
    std::vector<Line> roads_;
};

/// The spans of the passages that lead from a cell to others.
std::vector<Segment> openings_of(const Maze& maze, CellId cell);

}  // namespace mazepress
