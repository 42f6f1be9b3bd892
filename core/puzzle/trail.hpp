#pragma once

#include "core/puzzle/puzzle.hpp"

namespace mazepress {

/// A cell off the route that holds a wrong item.
struct DecoySpot {
    CellId cell;
    /// The items that would be right at the forks that lead here, so the decoy must be none of them.
    /// One past the last item stands for a fork after all have been collected.
    std::vector<std::size_t> due;
};

struct TrailSpots {
    std::vector<CellId> items;  ///< In order along the route.
    std::vector<DecoySpot> decoys;
    std::size_t choices = 0;  ///< How many items have a wrong turn of some depth beside them.
};

/// The steps of the route at which an item may stand. The start and finish hold their markers, and on a
/// bridge it would seem to be on both roads.
std::vector<std::size_t> free_steps(const Puzzle& puzzle);

/// Spreads `count` items along the route, each just past a fork for as long as the forks last, and puts a
/// decoy in the mouth of each wrong turn there. `count` must be from 1 to the number of free steps. A
/// `variation` above 0 puts the items in other cells.
TrailSpots place_at_forks(const Puzzle& puzzle, std::size_t count, std::size_t variation = 0);

}  // namespace mazepress
