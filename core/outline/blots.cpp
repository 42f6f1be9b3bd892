#include "core/outline/blots.hpp"

#include "core/grid/disjoint_sets.hpp"

namespace mazepress {

Blots::Blots(const Mask& mask, std::uint8_t shade, Touching touching) {
    for (int y = 0; y < mask.height; ++y) {
        const std::string_view row = mask.row(y);
        for (std::size_t first = 0, end = 0;
             (first = row.find(static_cast<char>(shade), end)) != std::string_view::npos;) {
            end = std::min(row.size(), row.find(static_cast<char>(1 - shade), first));
            runs_.push_back({y, static_cast<int>(first), static_cast<int>(end)});
        }
    }
    const int reach = touching == Touching::at_corners_too ? 1 : 0;
    DisjointSets blots(runs_.size());
    for (CellId at = 0, above = 0; at < runs_.size(); ++at) {
        const Run& run = runs_[at];
        while (std::pair(runs_[above].y, runs_[above].end + reach) <= std::pair(run.y - 1, run.first))
            ++above;
        for (CellId other = above; runs_[other].y < run.y && runs_[other].first < run.end + reach; ++other)
            blots.join(at, other);
    }
    for (CellId at = 0; at < runs_.size(); ++at) {
        const Run& run = runs_[at];
        Run& root = runs_[blots.find(at)];
        root.area += static_cast<std::size_t>(run.end - run.first);
        root.meets_edge |= run.y == 0 || run.y == mask.height - 1 || run.first == 0 || run.end == mask.width;
    }
    for (CellId at = 0; at < runs_.size(); ++at) {
        runs_[at].area = runs_[blots.find(at)].area;
        runs_[at].meets_edge = runs_[blots.find(at)].meets_edge;
    }
}

}  // namespace mazepress
