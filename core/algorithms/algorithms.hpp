#pragma once

#include <span>
#include <string_view>

#include "core/arithmetic/random.hpp"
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

}  // namespace mazepress
