#include "core/algorithms/algorithms.hpp"
#include "core/grid/disjoint_sets.hpp"

namespace mazepress {
namespace {

/// Eller's algorithm: joins cells at random along each row, and leads each group on into the next row.
class Eller {
public:
    Eller(Maze& maze, Random& random)
        : maze_(maze),
          grid_(maze.grid()),
          random_(random),
          sets_(grid_.size()),
          group_of_set_(grid_.size(), outside) {}

    void carve_row(CellId begin, CellId end) {
        begin_ = begin;
        end_ = end;
        join_neighbours([&](CellId, CellId) { return random_.below(2) == 0; });

        // A group with no way onward, as all are in the last row, would be cut off.
        std::vector<std::uint8_t> stranded(end - begin, 1);
        for (const auto& group : groups()) {
            if (std::ranges::none_of(group, [&](CellId cell) { return leads_onward(cell); })) continue;
            for (const CellId cell : group) stranded[cell - begin] = 0;
        }
        join_neighbours([&](CellId a, CellId b) { return stranded[a - begin] || stranded[b - begin]; });

        for (auto& group : groups()) {
            std::erase_if(group, [&](CellId cell) { return !leads_onward(cell); });
            if (group.empty()) continue;
            const CellId chosen = random_.pick(group);
            for (const CellId cell : group) {
                if (cell == chosen || random_.below(3) == 0) send_onward(cell);
            }
        }
    }

private:
    template <class Wanted>
    void join_neighbours(Wanted wanted) {
        for (CellId cell = begin_; cell < end_; ++cell) {
            for (const Link link : grid_.neighbours(cell)) {
                const bool later_in_row = link.cell > cell && link.cell < end_;
                if (later_in_row && sets_.find(cell) != sets_.find(link.cell) && wanted(cell, link.cell)) {
                    join(cell, link);
                }
            }
        }
    }

    /// The row's connected cells, in order of their lowest cell.
    std::vector<std::vector<CellId>> groups() {
        std::vector<std::vector<CellId>> found;
        for (CellId cell = begin_; cell < end_; ++cell) {
            CellId& group = group_of_set_[sets_.find(cell)];
            if (group == outside) {
                group = static_cast<CellId>(found.size());
                found.emplace_back();
            }
            found[group].push_back(cell);
        }
        for (const auto& group : found) group_of_set_[sets_.find(group.front())] = outside;
        return found;
    }

    bool leads_onward(CellId cell) const {
        return std::ranges::any_of(grid_.neighbours(cell), [&](Link link) { return link.cell >= end_; });
    }

    void send_onward(CellId cell) {
        onward_.clear();
        for (const Link link : grid_.neighbours(cell)) {
            if (link.cell >= end_) onward_.push_back(link);
        }
        join(cell, random_.pick(onward_));
    }

    void join(CellId cell, Link link) {
        if (sets_.join(cell, link.cell)) maze_.open(link.edge);
    }

    Maze& maze_;
    const Grid& grid_;
    Random& random_;
    DisjointSets sets_;
    std::vector<CellId> group_of_set_;
    std::vector<Link> onward_;
    CellId begin_ = 0;
    CellId end_ = 0;
};

void carve_eller(Maze& maze, Random& random) {
    Eller carver(maze, random);
    const std::vector<CellId>& starts = maze.grid().row_starts;
    for (std::size_t row = 0; row + 1 < starts.size(); ++row) carver.carve_row(starts[row], starts[row + 1]);
}

}  // namespace

const Algorithm eller{"eller", carve_eller, [](const Grid& grid) { return !grid.row_starts.empty(); }};

}  // namespace mazepress
