#pragma once

#include "core/design/tour.hpp"
#include "core/grid/maze.hpp"

namespace mazepress {

/// Grows false branches side by side from the ways that are planted in it, until every cell is on one.
class Thicket {
public:
    Thicket(const Terrain& terrain, Keenness keenness, Random& random);

    /// Takes the cells of a way, as roots from which branches may grow.
    void plant(const Way& way);
    /// Stops twigs from growing, and makes each branch take any cell that it would leave as a dead end.
    void spare_dead_ends() { spares_dead_ends_ = true; }

    /// Starts a branch at a cell that is taken. For its first `lured_steps` it heads for the `lure`. Returns
    /// false if the cell has no free neighbour.
    bool sprout(CellId from, CellId lure = outside, int lured_steps = 0);
    /// Sprouts evenly along a way that is taken, but not at its ends. Some branches make for each end.
    void sprout_along(const std::vector<CellId>& way);

    /// Each branch in turn takes a step, for this many rounds or until none can.
    void grow(int rounds = std::numeric_limits<int>::max());
    /// Grows into every pocket that is left. A branch starts from one of the `gates` only as a last resort.
    void fill(std::span<const CellId> gates);

    /// The planted cell from which this one was grown, and how many steps away that is.
    CellId root_of(CellId cell) const { return growth_[cell].root; }
    int depth_of(CellId cell) const { return static_cast<int>(growth_[cell].depth); }
    /// The cells of a branch, from its root to `cell`.
    std::vector<CellId> cells_to(CellId cell) const;
    /// Opens all that was planted and grown. The maze's walls must all stand.
    void open_in(Maze& maze) const;

private:
    struct Growth {
        Link back{outside, 0};
        CellId root = outside;  ///< `outside` while the cell is free.
        std::uint32_t depth = 0;
    };
    struct Shoot {
        CellId base;
        CellId tip;
        CellId lure;
        int lured_steps;
    };

    bool is_free(CellId cell) const { return growth_[cell].root == outside; }
    bool is_stranded(CellId cell) const;
    std::optional<Link> step_from(CellId cell, const Stride& stride);
    bool advance(Shoot& shoot);

    const Terrain& terrain_;
    Keenness keenness_;
    Random& random_;
    std::vector<Growth> growth_;
    std::vector<CellId> taken_;
    std::vector<Shoot> shoots_;
    bool spares_dead_ends_ = false;
};

}  // namespace mazepress
