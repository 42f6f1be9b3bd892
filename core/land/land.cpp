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
          spare_cells_(static_cast<int>(whole.size()) / 5),
          random_(random) {
        plan_gates(lie);
        if (lie.has_river) plan_river();
        for (int turn = 0; turn < std::max(lie.rooms, lie.plots); ++turn) {
            if (turn < lie.rooms) plan_block(land.rooms, std::max(1, (side_ + 4) / 6), 1);
            if (turn < lie.plots) plan_block(land.plots, std::max(1, (side_ + 1) / 5), 0);
        }
        if (random.below(2) == 1) mirror();
    }

    Land land;
    Point top_gate;  ///< These two are the middles of the walls to open.
    Point bay_gate;

private:
    int between(int least, int most) {
        return least + static_cast<int>(random_.below(static_cast<std::size_t>(most - least) + 1));
    }

    /// A hero needs a quarter of the width beside the top gate, and a goal stands right over it.
    void plan_gates(const Lie& lie) {
        constexpr int least_side_to_climb = 7;
        land.climbs = !lie.has_starting_line && side_ >= least_side_to_climb && random_.below(4) == 0;
        const int wanted = land.climbs ? (side_ + 2) / 4 : (side_ + 3) / 5;
        const int size = std::min(wanted, std::max(1, 2 * std::min(columns_, rows_) / 5));
        const int column = lie.has_starting_line ? (columns_ - size) / 2 : columns_ - size;
        land.bay = block(column, rows_ - size, size, size);
        const int middle_of_bay = column + size / 2;
        bay_gate = lie.has_starting_line ? Point{middle_of_bay + 0.5, land.bay.top}
                                         : Point{land.bay.left, rows_ - 0.5};
        const int top_column = land.climbs ? std::max(1, columns_ / 8) : (columns_ + 3) / 4;
        top_gate = {top_column + 0.5, 0};
        taken_ = {land.bay, block(top_column, 0, 1, 1)};
        spare_cells_ -= size * size;
    }

    void plan_river() {
        constexpr int least_rows = 9;
        constexpr int least_columns = 6;
        if (rows_ < least_rows || columns_ < least_columns) return;
        const int depth = std::clamp((side_ + 2) / 10, 1, rows_ / 6);
        const int row = between(rows_ / 3, rows_ / 2);
        land.river = block(0, row, columns_, depth);
        taken_.push_back(*land.river);
        const int count = columns_ < 9 ? 2 : 3;
        for (int crossing = 0; crossing < count; ++crossing) {
            const int column = between(crossing * columns_ / count, (crossing + 1) * columns_ / count - 2);
            land.crossings.push_back(block(column, row, 1, depth));
        }
    }

    /// Adds the loneliest of several places for a square. A cell's way round it stays free, so the maze stays
    /// in one piece. `inland` is how far it keeps from the sides and the bottom.
    void plan_block(std::vector<Box>& blocks, int size, int inland) {
        constexpr int places = 10;
        if (size * size > spare_cells_ || size + 3 > std::min(columns_, rows_)) return;
        std::optional<Box> best;
        double most_clear = 0;
        for (int place = 0; place < places; ++place) {
            const int column = between(inland, columns_ - size - inland);
            const Box box = block(column, between(1, rows_ - size - inland), size, size);
            double clear = std::numeric_limits<double>::max();
            for (const Box& other : taken_) clear = std::min(clear, cells_between(box, other));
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
        land.bay = flip(land.bay);
        top_gate = flip(top_gate);
        bay_gate = flip(bay_gate);
    }

    int columns_;
    int rows_;
    int side_;
    int spare_cells_;
    Random& random_;
    std::vector<Box> taken_;
};

bool is_left_out(const Land& land, Point centre) {
    const auto holds = [&](const Box& box) { return lies_in(box, centre); };
    return holds(land.bay) || std::ranges::any_of(land.rooms, holds) ||
           std::ranges::any_of(land.plots, holds) ||
           (land.river && holds(*land.river) && std::ranges::none_of(land.crossings, holds));
}

}  // namespace

std::shared_ptr<const Grid> cut_land(std::shared_ptr<const Grid> whole, const Lie& lie, Random& random) {
    if (std::min(whole->bounds.width(), whole->bounds.height()) < least_land_across) return whole;
    LandPlanner plan(*whole, lie, random);
    std::vector<CellId> numbers(whole->size(), outside);
    for (CellId cell = 0, kept = 0; cell < whole->size(); ++cell) {
        if (!is_left_out(plan.land, whole->centres[cell])) numbers[cell] = kept++;
    }
    Grid grid = part_of(*whole, numbers);
    const auto middle_of = [&](EdgeId edge) { return grid.edges[edge].course.middle(); };
    const EdgeId top = *std::ranges::find(grid.rim, plan.top_gate, middle_of);
    const EdgeId bay = *std::ranges::find(grid.rim, plan.bay_gate, middle_of);
    std::erase_if(grid.doors, [&](EdgeId door) { return door != bay && middle_of(door).y > 0; });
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
