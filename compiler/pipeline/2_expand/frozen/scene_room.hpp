#pragma once

#include <algorithm>

#include "core/geometry/geometry.hpp"

// How a scene shares its room out, in millimetres. These decide grids, so they are frozen.
namespace mazepress {

/// The ground that is left at the sides of the maze, and below it.
inline constexpr double scene_border = 4;

/// What lies between two passages, as a share of the cell, and at most.
inline constexpr double verge_share = 0.34;
inline constexpr double widest_verge = 6.5;

inline double verge_in(double cell) {
    return std::min(verge_share * cell, widest_verge);
}

/// The cell that leaves a corridor of this width.
inline double cell_round(double corridor) {
    return std::min(corridor / (1 - verge_share), corridor + widest_verge);
}

/// The depth from the top of a scene of this size to its maze. The title and the hero stand there.
inline double sky_depth(Size scene) {
    constexpr double share = 0.25;
    constexpr double least = 30;
    return std::max(least, share * std::sqrt(std::max(0.0, scene.width * scene.height)));
}

/// The depth that the goal takes under a maze that has no bay for it.
inline double goal_depth(Size scene) {
    constexpr double share_of_sky = 0.6;
    return share_of_sky * sky_depth(scene);
}

}  // namespace mazepress
