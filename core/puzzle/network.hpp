#pragma once

#include "core/puzzle/puzzle.hpp"

namespace mazepress {

/// A maze with a few loops, as the junctions and the corridors that a way from start to finish could use.
/// Those are its places, and there may be 64 of them, which ten loops never exceed.
class Network {
public:
    static constexpr int most_loops = 10;
    using Places = std::uint64_t;  ///< A bit for each.

    /// A way from the start to the finish that uses no cell twice.
    struct Traverse {
        Places places;
        std::size_t cells;
    };

    explicit Network(const Puzzle& puzzle);

    /// All that there are.
    const std::vector<Traverse>& traverses() const { return traverses_; }
    std::vector<CellId> cells_of(const Traverse& traverse) const;
    /// 0 for a cell in a dead end.
    Places place_of(CellId cell) const { return places_[cell]; }

private:
    struct Corridor {
        std::size_t far_junction;
        Places place;
        std::vector<CellId> cells;  ///< Up to the far junction, and that too.
    };

    void link_junctions(const Maze& maze, const std::vector<std::uint8_t>& exits);
    void explore(std::size_t junction, Traverse so_far);

    std::vector<CellId> junctions_;  ///< The start, the finish, then the rest. Each has the bit of its index.
    std::vector<std::vector<Corridor>> corridors_;  ///< From each junction.
    std::vector<Places> places_;
    std::vector<Traverse> traverses_;
};

}  // namespace mazepress
