#pragma once

#include "core/puzzle/puzzle.hpp"

namespace mazepress {

/// Opens up to `count` walls of a maze that has no loops. Each joins two different stretches of its route, as
/// a short cut where it can, and they are spread along it. Returns how many it opened.
int open_loops(Maze& maze, const std::vector<CellId>& route, int count, Random& random);

/// How many walls would have to be put back to leave a connected maze with no loop.
int count_loops(const Puzzle& puzzle);

/// A maze with a few loops, as the junctions and the corridors that a way from start to finish could use.
/// Those are its places, and there may be 64 of them, which ten loops never exceed.
class Network {
public:
    static constexpr int most_loops = 10;
    using Places = std::uint64_t;  ///< A set, with a bit for each place.

    /// A way from the start to the finish that uses no cell twice.
    struct Traverse {
        Places places;
        std::size_t cells;
    };

    /// The maze must have no more than `most_loops` loops.
    explicit Network(const Puzzle& puzzle);

    /// Every traverse that the maze has.
    const std::vector<Traverse>& traverses() const { return traverses_; }
    std::vector<CellId> cells_of(const Traverse& traverse) const;
    /// The bit of the place that a cell is in, or 0 for a cell in a dead end.
    Places place_of(CellId cell) const { return places_[cell]; }

private:
    struct Corridor {
        std::size_t far_junction;
        Places place;
        std::vector<CellId> cells;  ///< From the first step to the far junction, which is included.
    };

    void link_junctions(const Maze& maze, const std::vector<std::uint8_t>& exits);
    void explore(std::size_t junction, Traverse so_far);

    std::vector<CellId> junctions_;  ///< The start, the finish, then the rest. Each has the bit of its index.
    std::vector<std::vector<Corridor>> corridors_;  ///< For each junction, those that leave it.
    std::vector<Places> places_;
    std::vector<Traverse> traverses_;
};

}  // namespace mazepress
