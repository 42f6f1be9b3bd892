#include "core/design/design.hpp"

namespace mazepress {
namespace {

/// A depth-first walk that keeps a cell away from all that it has trodden.
Way wander(const Grid& grid, CellId start, CellId finish, Random& random) {
    std::vector<std::uint8_t> trodden_beside(grid.size());
    std::vector<bool> is_trodden(grid.size());
    Way way;
    const auto tread = [&](Link step) {
        way.push_back(step);
        is_trodden[step.cell] = true;
        for (const Link link : grid.neighbours(step.cell)) ++trodden_beside[link.cell];
    };
    tread({start, 0});
    while (!way.empty() && way.back().cell != finish) {
        std::vector<Link> steps;
        for (const Link link : grid.neighbours(way.back().cell)) {
            if (!is_trodden[link.cell] && trodden_beside[link.cell] == 1) steps.push_back(link);
        }
        if (const auto last = std::ranges::find(steps, finish, &Link::cell); last != steps.end()) {
            tread(*last);
        } else if (!steps.empty()) {
            tread(random.pick(steps));
        } else {
            for (const Link link : grid.neighbours(way.back().cell)) --trodden_beside[link.cell];
            way.pop_back();
        }
    }
    return way;
}

}  // namespace

Way lay_stepping_way(const Grid& grid, CellId start, CellId finish, std::size_t length, Random& random) {
    constexpr int walks = 10;
    const Terrain terrain(grid);
    const auto fault_of = [&](const Way& way) {
        const auto on_rim =
            std::ranges::count_if(way, [&](Link step) { return terrain.is_on_rim(step.cell); });
        return 2 * std::abs(std::ssize(way) - static_cast<std::ptrdiff_t>(length)) + on_rim;
    };
    Way best;
    for (int walked = 0; walked < walks; ++walked) {
        Way way = wander(grid, start, finish, random);
        if (!way.empty() && (best.empty() || fault_of(way) < fault_of(best))) best = std::move(way);
    }
    return best;
}

}  // namespace mazepress
