#include <map>

#include "core/art/parts.hpp"
#include "core/grid/tracery.hpp"

namespace mazepress {
namespace {

/// The rim's walls, linked into closed loops that have the cells on their right.
std::vector<Polyline> loops_of_rim(const Grid& grid) {
    const auto key_of = [](Point at) { return std::pair(std::lround(100 * at.x), std::lround(100 * at.y)); };
    std::multimap<std::pair<long, long>, Polyline> walls;
    for (const EdgeId edge : grid.rim) {
        const Course& course = grid.edges[edge].course;
        Polyline points{course.from, course.to};
        if (course.arc) {
            const auto between = [&](Point end) { return unit(end + course.middle()) * length(end); };
            points.insert(points.begin() + 1, {between(course.from), course.middle(), between(course.to)});
        }
        if (cross(points.back() - points.front(), grid.outward(edge)) > 0) std::ranges::reverse(points);
        walls.emplace(key_of(points.front()), std::move(points));
    }
    std::vector<Polyline> loops;
    while (!walls.empty()) {
        Polyline& loop = loops.emplace_back();
        for (auto next = walls.begin(); next != walls.end();) {
            const Polyline wall = std::move(walls.extract(next).mapped());
            loop.insert(loop.end(), wall.begin(), wall.end() - 1);
            // Where two cells touch at a corner, the left turn keeps a hole apart from the outside.
            const auto [first, end] = walls.equal_range(key_of(wall.back()));
            const auto turn = [&](const auto& other) {
                return cross(wall.back() - wall.front(), other.second.back() - wall.back());
            };
            next = first == end || key_of(wall.back()) == key_of(loop.front())
                       ? walls.end()
                       : std::ranges::min_element(first, end, {}, turn);
        }
    }
    return loops;
}

std::vector<Polyline> loops_of(const Tracery& tracery) {
    std::vector<Polyline> loops;
    for (const std::vector<Tracery::Stretch>& rim : tracery.rims) {
        Polyline& loop = loops.emplace_back();
        for (const Tracery::Stretch& stretch : rim)
            loop.insert(loop.end(), stretch.points.begin(), stretch.points.end() - 1);
    }
    return loops;
}

}  // namespace

void add_areas(const Grid& grid, Artwork& art) {
    Path ground;
    Path voids;
    for (Polyline& loop : grid.tracery ? loops_of(*grid.tracery) : loops_of_rim(grid)) {
        add_polyline(ground, loop);
        if (area_of(loop) >= 0) continue;
        std::ranges::reverse(loop);
        add_polyline(voids, loop);
    }
    if (grid.tracery) {
        for (const Polyline& area : grid.tracery->unreached) add_polyline(voids, area);
        for (const Polyline& islet : grid.tracery->islets) add_polyline(voids, islet);
    }
    art.ground = kept(std::move(ground));
    art.voids = kept(std::move(voids));
}

}  // namespace mazepress
