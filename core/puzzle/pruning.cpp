#include "core/puzzle/pruning.hpp"

#include <utility>

namespace mazepress {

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

}  // namespace mazepress
