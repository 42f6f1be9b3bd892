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
    /// From place_at_forks(): the items that have a wrong turn of some depth beside them.
    std::size_t choices = 0;
};

/// The steps of the route at which an item may stand. The start and finish hold their markers, and on a
/// bridge it would seem to be on both roads.
std::vector<std::size_t> free_steps(const Puzzle& puzzle);

/// Spreads `count` items along the route, and puts a decoy at the mouth of every wrong turn that is more than
/// one cell deep, with others further in. `count` must be from 1 to the number of free steps.
/// A `variation` above 0 puts the items in other cells.
TrailSpots place_trail(const Puzzle& puzzle, std::size_t count, std::size_t variation = 0);

}  // namespace mazepress
