#include "core/arithmetic/digest.hpp"
#include "core/art/artwork.hpp"
#include "core/design/terrain.hpp"
#include "core/grid/grid_builder.hpp"

namespace mazepress {
namespace {

/// How far a bridge's surface runs on past its kerbs, to leave no hairline across it.
constexpr double bridge_lip = 0.03;

/// The point half way from a corner to the next, where the road touches the line.
Point joint_after(const Grid& road, std::size_t corner) {
    return midpoint(road.centres[corner], road.centres[corner + 1]);
}

/// Continues a path from the joint before `first` to the joint after `last`.
void round_off(Path& path, const Grid& road, std::size_t first, std::size_t last) {
    for (std::size_t corner = first; corner <= last; ++corner)
        bend_to(path, joint_after(road, corner - 1), road.centres[corner], joint_after(road, corner));
}

Path centre_line(const Grid& road) {
    Path path;
    add_polyline(path, {road.centres.front(), joint_after(road, 0)});
    round_off(path, road, 1, road.size() - 2);
    path.line_to(road.centres.back());
    return path;
}

Terminal end_of(Point tip, Point next) {
    const Point outward = unit(tip - next);
    return {tip - outward * 0.5, Gap{tip, outward}};
}

/// Boxes as wide as the road, all along it.
std::vector<Box> cover_of(const Path& line) {
    constexpr double pitch = 0.25;
    std::vector<Box> boxes;
    const Polyline points = flatten(line).front();
    const double stride = std::max(pitch, line.bounds().height() / 200);
    const auto is_at_an_end = [&](Point at) {
        return std::min(length(at - points.front()), length(at - points.back())) < 0.5;
    };
    Point last = points.front();
    for (const Point next : points) {
        while (length(next - last) > stride) {
            last = last + unit(next - last) * stride;
            if (!is_at_an_end(last)) boxes.push_back(Box::around(last, {1, 1}));
        }
    }
    return boxes;
}

}  // namespace

Puzzle lone_road(const std::vector<Point>& corners, const Box& bounds) {
    GridBuilder builder(corners.size(), 2);
    Digest digest;
    for (std::size_t cell = 0; cell < corners.size(); ++cell) {
        const auto number = static_cast<std::int64_t>(cell);
        const Course nowhere = Course::straight(corners[cell], corners[cell], 0, 0);
        builder.add_cell(corners[cell]);
        builder.add_side(number - 1, nowhere);
        builder.add_side(cell + 1 < corners.size() ? number + 1 : -1, nowhere);
        for (const double ordinate : {corners[cell].x, corners[cell].y})
            digest.add(static_cast<std::uint64_t>(in_parts(ordinate)));
    }
    Grid grid = std::move(builder).finish();
    grid.bounds = bounds;
    grid.digest = digest.value();
    const Gates gates{{0, grid.rim.front()}, {grid.size() - 1, grid.rim.back()}};
    Maze maze(std::make_shared<const Grid>(std::move(grid)));
    for (EdgeId edge = 0; edge < maze.grid().edges.size(); ++edge) maze.open(edge);
    return {std::move(maze), gates};
}

std::vector<std::size_t> bridges_of(const Grid& road) {
    constexpr std::size_t longest_loop = 5;
    const auto at = [&](std::size_t corner) { return Point(road.centres[corner]); };
    const auto straddles = [&](std::size_t one, std::size_t other) {
        const Point run = at(one + 1) - at(one);
        return cross(run, at(other) - at(one)) * cross(run, at(other + 1) - at(one)) < 0;
    };
    std::vector<std::size_t> bridges;
    for (std::size_t late = 0; late + 1 < road.size(); ++late) {
        for (std::size_t early = late - std::min(late, longest_loop); early + 1 < late; ++early) {
            if (straddles(early, late) && straddles(late, early)) bridges.push_back(late);
        }
    }
    return bridges;
}

Artwork draw_lone_road(const Grid& road) {
    Path kerbs;
    Path surface;
    for (const std::size_t corner : bridges_of(road)) {
        const Point from = joint_after(road, corner - 1);
        const Point to = joint_after(road, corner + 1);
        kerbs.move_to(from);
        add_polyline(surface, {from + unit(from - road.centres[corner]) * bridge_lip, from});
        for (Path* path : {&kerbs, &surface}) round_off(*path, road, corner, corner + 1);
        surface.line_to(to + unit(to - road.centres[corner + 1]) * bridge_lip);
    }
    const SharedPath line = kept(centre_line(road));
    Artwork art{.bounds = road.bounds,
                .route = line,
                .start = end_of(road.centres.front(), road.centres[1]),
                .finish = end_of(road.centres.back(), road.centres[road.size() - 2]),
                .rim_cover = std::make_shared<const std::vector<Box>>(cover_of(*line))};
    Path open_ended = *line;
    for (const Gap& gap : {*art.start.gap, *art.finish.gap})
        add_polyline(open_ended,
                     {gap.middle - gap.outward * bridge_lip, gap.middle + gap.outward * bridge_lip});
    art.roads = {
        nullptr, {line, kept(std::move(open_ended))}, {kept(std::move(kerbs)), kept(std::move(surface))}};
    return art;
}

}  // namespace mazepress
