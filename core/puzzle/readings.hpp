#pragma once

#include "core/grid/maze.hpp"

namespace mazepress {

/// One mark, as it is met in one way of reading.
struct Reading {
    std::size_t mark;
    bool starts = false;              ///< A word may begin here.
    bool in_line = false;             ///< It is read across or down the page, not along a walk.
    std::vector<std::size_t> next{};  ///< The places in the list of the readings that may follow.
};

/// Every order in which someone could read the marks in these cells:
/// - along any walk, in either direction, with up to 400 cells between two marks;
/// - along the route with a look down a wrong turn, as far as its first mark, and back;
/// - across the page in either direction, and down it, over any empty cells.
/// The first `on_route` marks are on the route.
std::vector<Reading> readings_of(const Maze& maze, const std::vector<CellId>& marked, std::size_t on_route);

}  // namespace mazepress
