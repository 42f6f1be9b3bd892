#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/geometry/path.hpp"

namespace mazepress {

using CellId = std::uint32_t;
using EdgeId = std::uint32_t;
/// Stands for no cell, such as the one beyond an outer wall.
inline constexpr CellId outside = std::numeric_limits<CellId>::max();
inline constexpr std::size_t most_neighbours = 8;

/// Where a wall may stand. Walls of one `line` with consecutive `step`s meet end to start.
struct Course {
    PackedPoint from;
    PackedPoint to;
    std::uint16_t line;
    std::uint16_t step;
    bool arc;  ///< The wall curves clockwise round the origin, through less than half a turn.

    static Course straight(Point from, Point to, int line, int step) {
        return {from, to, static_cast<std::uint16_t>(line), static_cast<std::uint16_t>(step), false};
    }
    static Course round(Point from, Point to, int line, int step) {
        return {from, to, static_cast<std::uint16_t>(line), static_cast<std::uint16_t>(step), true};
    }
    Point middle() const {
        const Point chord_middle = midpoint(from, to);
        return arc ? unit(chord_middle) * length(from) : chord_middle;
    }
    /// How far an arc runs, as a share of the full circle.
    double turns() const;
};

/// The border between two cells, or between a cell and the outside.
struct Edge {
    CellId first;
    CellId second;  ///< A higher number than `first`, or `outside`.
    Course course;
};

/// One step from a cell: the neighbour, and the edge between the two.
struct Link {
    CellId cell;
    EdgeId edge;
};

struct Flow;
struct Land;
struct Tracery;

/// Numbered cells and the edges between them, in units of one cell. Made by GridBuilder and never changed.
struct Grid {
    std::vector<PackedPoint> centres;
    std::vector<Edge> edges;
    std::vector<Link> links;                 ///< Every cell's neighbours, end to end.
    std::vector<std::uint32_t> link_starts;  ///< Where each cell's links begin, and then the end of all.
    std::vector<EdgeId> rim;                 ///< The edges with the outside on one side, in cell order.
    std::vector<EdgeId> doors;               ///< The rim edges where a gap may be cut, in cell order.
    std::vector<EdgeId> drawing_order;       ///< All edges, sorted by line and then by step.
    std::shared_ptr<const std::vector<Box>> rim_cover;  ///< Small boxes that together cover the rim.
    std::shared_ptr<const Tracery> tracery;             ///< Null unless the cells were cut to a curve.
    std::shared_ptr<const Flow> flow;  ///< Null unless they follow a texture. It then has a Tracery too.
    std::shared_ptr<const Land> land;  ///< Null unless parts were left out for a scene.
    std::optional<std::array<EdgeId, 2>> ends;  ///< The doors of the start and the finish, if fixed.
    Box bounds;
    std::uint64_t digest = 0;            ///< Tells apart grids whose cells connect differently.
    bool polar = false;                  ///< Corridors curve round the origin.
    std::size_t largest_lost_piece = 0;  ///< In cells, if an outline came apart and a piece was left out.

    /// The first cell of each row or ring, then the cell count. Empty unless every row is in one piece.
    std::vector<CellId> row_starts;
    /// For each cell, a bit for each neighbour that leads towards one root cell. Empty if there is no root.
    std::vector<std::uint8_t> rootward;

    CellId size() const { return static_cast<CellId>(centres.size()); }
    std::span<const Link> neighbours(CellId cell) const {
        return {links.data() + link_starts[cell], links.data() + link_starts[cell + 1]};
    }
    /// The unit vector that crosses an edge squarely from its `first` cell, and so leaves the grid at a rim.
    Point outward(EdgeId edge) const;
    /// The distance from a cell's centre to the nearest wall that it could share with a neighbour.
    double clear_radius(CellId cell) const;
};

/// True if a gap in the rim would look straight out at open paper, and not into a hole or along a slit.
/// `outward` is a unit vector.
bool faces_open_paper(const std::vector<Segment>& rim, Point gap, Point outward);

}  // namespace mazepress
