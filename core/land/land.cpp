#include "core/land/land.hpp"

#include <algorithm>
#include <limits>

#include "core/design/terrain.hpp"
#include "core/grid/grid_builder.hpp"

namespace mazepress {
namespace {

/// A block of whole cells.
Box block(int column, int row, int columns, int rows) {
    return {1.0 * column, 1.0 * row, 1.0 * (column + columns), 1.0 * (row + rows)};
}

/// How many whole cells lie between two blocks. It is negative if they overlap.
double cells_between(const Box& one, const Box& other) {
    return std::max(
        {one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom});
}

/// Plans the land with its top gate on the left, and then mirrors half of all plans.
class LandPlanner {
public:
    LandPlanner(const Grid& whole, const Lie& lie, Random& random)
        : columns_(static_cast<int>(whole.bounds.width())),
          rows_(static_cast<int>(whole.bounds.height())),
          side_(whole_root(whole.size())),
          random_(random) {
        plan_profile(lie);
        plan_bay(lie);
        if (lie.has_river && random.below(3) > 0) plan_river();
        plan_blocks(lie);
        if (random.below(2) == 1) mirror();
    }

    Land land;
    Point top_gate;  ///< These two are the middles of the walls to open.
    Point bay_gate;
    std::vector<Box> shorn;  ///< What lies above the crest and below the keel.

private:
    bool can_be_shaped(const Lie& lie) const {
        return !lie.has_starting_line && std::min(columns_, rows_) >= 6;
    }
    bool is_coarse() const { return std::min(side_, columns_) < 7; }

    int between(int least, int most) {
        return least + static_cast<int>(random_.below(static_cast<std::size_t>(most - least) + 1));
    }

    Depths depths_at(int column) const { return depths_in(land.profile, column, rows_); }

    /// A coarse grid has room only for a step, and a peak would leave too little of a small one. So would a
    /// ship of a tall one.
    Relief pick_relief(const Lie& lie) {
        if (!can_be_shaped(lie)) return Relief::flat;
        const Relief relief = lie.reliefs[random_.below(lie.reliefs.size())];
        if (relief == Relief::flat) return relief;
        if (relief == Relief::ship && rows_ > 2 * columns_) return Relief::ledge;
        if (!is_coarse())
            return relief == Relief::peak && (lie.has_coast || std::min(side_, columns_) < 8) ? Relief::hill
                                                                                              : relief;
        return relief == Relief::ledge || relief == Relief::ship ? Relief::ledge : Relief::rise;
    }

    /// A hero needs a quarter of the width beside the top gate, and more on a low shelf. A goal stands right
    /// over the gate.
    void plan_profile(const Lie& lie) {
        constexpr int fewest_rows_to_climb = 8;
        const Relief relief = pick_relief(lie);
        land.climbs = !lie.has_starting_line && std::min(columns_, rows_) >= fewest_rows_to_climb &&
                      random_.below(4) == 0;
        const bool is_low = relief == Relief::rise || relief == Relief::hill || relief == Relief::peak;
        const int reach = is_low ? (3 * columns_ + 2) / 10 : (columns_ + 3) / 4;
        land.profile =
            profile_of(relief, lie.has_coast && can_be_shaped(lie) && !is_coarse(), columns_, rows_, reach);
        for (int column = 0; column < columns_; ++column) {
            const auto [first, end] = depths_at(column);
            if (first > 0) shorn.push_back(block(column, 0, 1, first));
            if (end < rows_) shorn.push_back(block(column, end, 1, rows_ - end));
        }
        taken_ = shorn;
        const int column = land.climbs ? std::max(1, columns_ / 7) : reach;
        top_gate = {column + 0.5, 1.0 * depths_at(column).first};
        taken_.push_back(block(column, depths_at(column).first, 1, 1));
    }

    bool is_clear(const Box& box) const { return clearance_of(box) >= 1; }

    double clearance_of(const Box& box) const {
        double clear = std::numeric_limits<double>::max();
        for (const Box& other : taken_) clear = std::min(clear, cells_between(box, other));
        return clear;
    }

    void plan_bay(const Lie& lie) {
        constexpr int least_side_for_a_yard = 9;
        const int wanted = land.climbs ? (side_ + 2) / 4 : (2 * side_ + 5) / 9;
        const int size = std::min(wanted, std::max(1, 2 * std::min(columns_, rows_) / 5));
        const bool is_a_ship = land.profile.relief == Relief::ship;
        const int middle = (columns_ - size) / 2;
        const Box yard = block(middle, std::min(rows_ / 2, rows_ - size - 2), size, size);
        const bool may_have_a_yard =
            !land.climbs && !lie.has_starting_line && side_ >= least_side_for_a_yard && is_clear(yard);
        land.bay =
            block(lie.has_starting_line || is_a_ship ? middle : columns_ - size, rows_ - size, size, size);
        if (may_have_a_yard && (is_a_ship || random_.below(4) == 0)) land.bay = yard;
        const int gate_column = middle + size / 2;
        bay_gate = lie.has_starting_line
                       ? Point{gate_column + 0.5, land.bay.top}
                       : Point{land.bay.left, land.bay.bottom - (is_a_ship ? size - 0.5 : 0.5)};
        taken_.push_back(land.bay);
    }

    void plan_river() {
        constexpr int least_rows = 9;
        constexpr int least_columns = 6;
        if (rows_ < least_rows || columns_ < least_columns) return;
        const int depth = std::clamp((side_ + 2) / 10, 1, rows_ / 6);
        const int row = between(2 * rows_ / 5, 4 * rows_ / 7);
        if (!is_clear(block(0, row, columns_, depth))) return;
        land.river = taken_.emplace_back(block(0, row, columns_, depth));
        const int count = columns_ < 9 ? 2 : 3;
        for (int crossing = 0; crossing < count; ++crossing) {
            const int column = between(crossing * columns_ / count, (crossing + 1) * columns_ / count - 2);
            land.crossings.push_back(block(column, row, 1, depth));
        }
    }

    /// Every land gives up much the same share of its cells, so that a level needs much the same grid.
    void plan_blocks(const Lie& lie) {
        const int cells = columns_ * rows_;
        spare_cells_ = (is_coarse() ? 20 : 34) * cells / 100;
        for (const Box& box : taken_) spare_cells_ -= static_cast<int>(box.width() * box.height());
        const int room = is_coarse() ? 1 : std::max(2, (side_ + 2) / 5);
        spare_cells_ = std::max(spare_cells_, room * room);
        for (int turn = 0; turn < std::max(lie.rooms, lie.plots); ++turn) {
            if (turn < lie.rooms) plan_block(land.rooms, room, 1);
            if (turn >= lie.plots) continue;
            if (turn == 0 && !is_coarse()) plan_block(land.plots, (3 * side_ + 6) / 10, 0);
            if (turn > 0 || land.plots.empty()) plan_block(land.plots, std::max(1, (side_ + 4) / 6), 0);
        }
    }

    /// Adds the loneliest of several places for a square. A cell's way round it stays free, so the maze stays
    /// in one piece. `inland` is how far it keeps from the sides and the bottom.
    void plan_block(std::vector<Box>& blocks, int size, int inland) {
        constexpr int places = 30;
        if (size * size > spare_cells_ || size + 3 > std::min(columns_, rows_)) return;
        std::optional<Box> best;
        double most_clear = 0;
        for (int place = 0; place < places; ++place) {
            const int column = between(inland, columns_ - size - inland);
            const Box box = block(column, between(1, rows_ - size - inland), size, size);
            const double clear = clearance_of(box);
            if (clear <= most_clear) continue;
            most_clear = clear;
            best = box;
        }
        if (!best) return;
        blocks.push_back(taken_.emplace_back(*best));
        spare_cells_ -= size * size;
    }

    void mirror() {
        const Transform flip{{-1, 0}, {0, 1}, {1.0 * columns_, 0}};
        for (std::vector<Box>* blocks : {&land.rooms, &land.plots, &land.crossings}) {
            for (Box& box : *blocks) box = flip(box);
        }
        for (Polyline* line : {&land.profile.crest, &land.profile.keel}) {
            for (Point& corner : *line) corner = flip(corner);
            std::ranges::reverse(*line);
        }
        for (Box& box : shorn) box = flip(box);
        land.bay = flip(land.bay);
        top_gate = flip(top_gate);
        bay_gate = flip(bay_gate);
    }

    int columns_;
    int rows_;
    int side_;
    int spare_cells_ = 0;
    Random& random_;
    std::vector<Box> taken_;
};

bool is_left_out(const LandPlanner& plan, Point centre) {
    const Land& land = plan.land;
    const auto holds = [&](const Box& box) { return lies_in(box, centre); };
    return holds(land.bay) || std::ranges::any_of(plan.shorn, holds) ||
           std::ranges::any_of(land.rooms, holds) || std::ranges::any_of(land.plots, holds) ||
           (land.river && holds(*land.river) && std::ranges::none_of(land.crossings, holds));
}

}  // namespace

EdgeId rim_edge_at(const Grid& grid, Point middle) {
    const auto found =
        std::ranges::find(grid.rim, middle, [&](EdgeId edge) { return grid.edges[edge].course.middle(); });
    return grid.rim.at(static_cast<std::size_t>(found - grid.rim.begin()));
}

std::shared_ptr<const Grid> cut_land(std::shared_ptr<const Grid> whole, const Lie& lie, Random& random) {
    if (std::min(whole->bounds.width(), whole->bounds.height()) < least_land_across) return whole;
    LandPlanner plan(*whole, lie, random);
    std::vector<CellId> numbers(whole->size(), outside);
    for (CellId cell = 0, kept = 0; cell < whole->size(); ++cell) {
        if (!is_left_out(plan, whole->centres[cell])) numbers[cell] = kept++;
    }
    Grid grid = part_of(*whole, numbers);
    grid.bounds = whole->bounds;
    const EdgeId top = rim_edge_at(grid, plan.top_gate);
    const EdgeId bay = rim_edge_at(grid, plan.bay_gate);
    std::erase_if(grid.doors, [&](EdgeId door) {
        return door != bay && door != top && grid.edges[door].course.middle().y > 0;
    });
    grid.ends = plan.land.climbs ? std::array{bay, top} : std::array{top, bay};
    grid.land = std::make_shared<const Land>(std::move(plan.land));
    return std::make_shared<const Grid>(std::move(grid));
}

bool offers_crossings(const Maze& maze) {
    const Grid& grid = maze.grid();
    if (!grid.land || !grid.land->river) return true;
    const auto is_a_bridge = [&](const Box& crossing) {
        for (CellId cell = 0; cell < grid.size(); ++cell) {
            if (lies_in(crossing, grid.centres[cell]) && maze.exits(cell) < 2) return false;
        }
        return true;
    };
    return std::ranges::count_if(grid.land->crossings, is_a_bridge) > 1;
}

}  // namespace mazepress
