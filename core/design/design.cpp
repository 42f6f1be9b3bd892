#include "core/design/design.hpp"

#include "core/design/thicket.hpp"

namespace mazepress {
namespace {

/// Scores a design. Forks with a deep branch raise it, and a long stretch of route without one lowers it.
int merit_of(const Thicket& thicket, const Terrain& terrain, const Way& route) {
    const int deep = std::max(3, (6 * terrain.side() + 9) / 10);
    std::vector<std::uint8_t> has_deep_branch(terrain.grid().size());
    for (CellId cell = 0; cell < terrain.grid().size(); ++cell) {
        if (thicket.depth_of(cell) == deep) has_deep_branch[thicket.root_of(cell)] = 1;
    }
    int forks = 0;
    int lull = 0;
    int longest_lull = 0;
    for (const Link step : route) {
        forks += has_deep_branch[step.cell];
        lull = has_deep_branch[step.cell] ? 0 : lull + 1;
        longest_lull = std::max(longest_lull, lull);
    }
    const int behind_gates = has_deep_branch[route.front().cell] + has_deep_branch[route.back().cell];
    return 10 * (forks - 3 * behind_gates) - 100 * longest_lull / static_cast<int>(route.size());
}

}  // namespace

std::vector<CellId> design(Maze& maze, CellId start, CellId finish, int twist, Random& random) {
    const Terrain terrain(maze.grid());
    const Keenness keenness = Keenness::of(terrain, twist);
    const int cells = static_cast<int>(maze.grid().size());
    const int tours = cells < 30 ? 1 : std::clamp(800 / cells, 1, 3);
    constexpr int thickets_on_a_tour = 2;

    std::optional<Thicket> best;
    std::vector<CellId> route;
    int most_merit = 0;
    for (int laid = 0; laid < tours; ++laid) {
        const Way tour = lay_tour(terrain, {start, finish, keenness}, random);
        for (int grown = 0; grown < thickets_on_a_tour; ++grown) {
            Thicket thicket(terrain, keenness, random);
            thicket.plant(tour);
            thicket.sprout_along(cells_of(tour));
            thicket.fill(std::array{start, finish});
            const int merit = merit_of(thicket, terrain, tour);
            if (best && merit <= most_merit) continue;
            most_merit = merit;
            best.emplace(std::move(thicket));
            route = cells_of(tour);
        }
    }
    best->open_in(maze);
    return route;
}

}  // namespace mazepress
