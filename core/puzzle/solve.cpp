#include "core/puzzle/solve.hpp"

#include <ranges>
#include <utility>

namespace mazepress {
namespace {

/// Searches breadth first from the cells of `way`. It may stop once it has reached `goal`.
Flood flood_until(const Maze& maze, std::span<const CellId> way, CellId goal, const auto& may_pass) {
    const CellId cells = maze.grid().size();
    Flood result{std::vector<std::uint32_t>(cells), std::vector<CellId>(cells, outside)};
    std::vector<CellId> queue(way.begin(), way.end());
    for (std::size_t step = 0; step < way.size(); ++step)
        result.previous[way[step]] = way[step == 0 ? 0 : step - 1];
    for (std::size_t next = 0; next < queue.size() && queue[next] != goal; ++next) {
        const CellId cell = queue[next];
        maze.for_each_exit(cell, [&](Link link) {
            if (result.previous[link.cell] != outside || !may_pass(cell, link)) return;
            result.previous[link.cell] = cell;
            result.distance[link.cell] = result.distance[cell] + 1;
            queue.push_back(link.cell);
        });
    }
    return result;
}

Flood flood_uncut(const Maze& maze, const Pruning& pruned, CellId source, CellId goal) {
    return flood_until(maze, {&source, 1}, goal,
                       [&](CellId, Link link) { return !pruned.is_cut(link.cell); });
}

}  // namespace

Pruning::Pruning(const Maze& maze, CellId kept, CellId also_kept)
    : kept_(kept), also_kept_(also_kept), left_(maze.ways()), cut_(left_.size() + 1) {
    left_[kept].count |= keeping;
    left_[also_kept].count |= keeping;
    cut_dead_ends();
}

void Pruning::cut_dead_ends() {
    std::size_t queued = 0;
    for (CellId cell = 0; cell < left_.size(); ++cell) {
        cut_[queued] = cell;
        queued += static_cast<std::size_t>(left_[cell].count == 1);
    }
    std::size_t done = 0;
    for (std::size_t next = 0; next < queued; ++next) {
        const CellId cell = cut_[next];
        if (is_cut(cell)) continue;  // The last of a piece that joins no kept cell.
        cut_[done++] = cell;
        left_[cell].count = 0;
        Maze::Ways& parent = left_[parent_of(cell)];
        cut_[queued] = parent_of(cell);
        parent.ends ^= cell;
        queued += static_cast<std::size_t>(--parent.count == 1);
    }
    cut_.resize(done);
}

std::vector<CellId> Pruning::only_route() const {
    if (left_[kept_].count != keeping + 1) return {};
    std::vector<CellId> route{kept_};
    route.reserve(left_.size() - cut_.size());
    CellId from = kept_;
    for (CellId at = left_[kept_].ends; at != outside; at = onward(std::exchange(from, at), at)) {
        route.push_back(at);
        if (at == also_kept_) return route;
    }
    return {};
}

Flood flood(const Maze& maze, CellId source) {
    const Pruning pruned(maze, source, source);
    Flood result = flood_uncut(maze, pruned, source, outside);
    for (const CellId cell : std::views::reverse(pruned.cut_cells())) {
        result.previous[cell] = pruned.parent_of(cell);
        result.distance[cell] = result.distance[pruned.parent_of(cell)] + 1;
    }
    return result;
}

std::vector<CellId> solve(const Maze& maze, CellId start, CellId finish) {
    return solve(maze, Pruning(maze, start, finish), start, finish);
}

std::vector<CellId> solve(const Maze& maze, const Pruning& pruned, CellId start, CellId finish) {
    std::vector<CellId> route = pruned.only_route();
    return route.empty() ? way_to(flood_uncut(maze, pruned, start, finish), finish) : route;
}

Flood flood_where(const Maze& maze, std::span<const CellId> way, const MayPass& may_pass) {
    return flood_until(maze, way, outside, may_pass);
}

std::vector<CellId> way_to(const Flood& search, CellId goal) {
    std::vector<CellId> way(search.distance[goal] + 1, goal);
    for (std::size_t step = way.size() - 1; step > 0; --step) way[step - 1] = search.previous[way[step]];
    return way;
}

Bearings bearings_from(const Maze& maze, const std::vector<CellId>& route) {
    const CellId cells = maze.grid().size();
    Bearings bearings{std::vector<std::uint32_t>(cells, outside), std::vector<std::uint32_t>(cells)};
    std::vector<CellId> queue = route;
    for (std::uint32_t step = 0; step < route.size(); ++step) bearings.step[route[step]] = step;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const CellId cell = queue[next];
        maze.for_each_exit(cell, [&](Link link) {
            if (bearings.step[link.cell] != outside) return;
            bearings.step[link.cell] = bearings.step[cell];
            bearings.depth[link.cell] = bearings.depth[cell] + 1;
            queue.push_back(link.cell);
        });
    }
    return bearings;
}

}  // namespace mazepress
