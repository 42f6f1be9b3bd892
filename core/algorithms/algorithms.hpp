#pragma once

#include <span>
#include <string_view>

#include "core/arithmetic/random.hpp"
#include "core/arithmetic/share.hpp"
#include "core/grid/maze.hpp"

namespace mazepress {

/// A way to open a spanning tree in a maze whose walls all stand. Each one's draws are fixed for good by
/// docs/recipe.md. A new one is a file in this folder and a row in algorithms.cpp.
struct Algorithm {
    std::string_view name;
    void (*carve)(Maze&, Random&);  ///< Null for the designer, which needs the gates first: see core/design/.
    bool (*needs)(const Grid&) = nullptr;  ///< Null if it can carve any grid.

    bool suits(const Grid& grid) const { return !needs || needs(grid); }
};

extern const Algorithm backtracker;
extern const Algorithm prim;
extern const Algorithm kruskal;
extern const Algorithm wilson;
extern const Algorithm binary_tree;
extern const Algorithm eller;
extern const Algorithm designer;

std::span<const Algorithm* const> all_algorithms();

/// Opens dead ends into a neighbour until `share` of them are gone. Each opening makes a loop. If each cell's
/// `progress` along a route is given, it opens the walls that shorten that route least.
void braid(Maze& maze, Share share, Random& random, std::span<const std::uint32_t> progress = {});

/// Makes bridges of `share` of the straight corridor cells, each with a new passage under it, and closes
/// other passages so that no loop is added. The cells must be squares. `kept_clear` never becomes a bridge.
void weave(Maze& maze, Share share, CellId kept_clear, Random& random);

/// Weaves a maze but leaves the `ways` as they are, apart from each other and with no new passage at their
/// ends. They go under a bridge about as often as over one.
void weave_around(Maze& maze, Share share, std::span<const std::vector<CellId>> ways, Random& random);

}  // namespace mazepress
