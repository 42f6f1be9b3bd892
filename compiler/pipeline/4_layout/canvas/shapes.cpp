#include "compiler/pipeline/4_layout/canvas/shapes.hpp"

#include <algorithm>

namespace mazepress {
namespace {

constexpr double steps_to_a_millimetre = 20;

}  // namespace

void add_loop(Path& path, const Polyline& corners) {
    Point from = midpoint(corners.back(), corners.front());
    path.move_to(from);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point to = midpoint(corners[index], corners[(index + 1) % corners.size()]);
        bend_to(path, from, corners[index], to);
        from = to;
    }
}

void add_polygon(Path& path, Polyline corners) {
    if (area_of(corners) < 0) std::ranges::reverse(corners);
    corners.push_back(corners.front());
    add_polyline(path, corners);
}

void flow_along(Path& path, const Polyline& corners) {
    Point from = corners.front();
    path.line_to(from);
    for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
        const Point to =
            index + 2 < corners.size() ? midpoint(corners[index], corners[index + 1]) : corners.back();
        bend_to(path, from, corners[index], to);
        from = to;
    }
}

void add_oval(Path& path, Point centre, Size size, Point way) {
    constexpr double handle = 0.5523;
    Point out = way * (size.width / 2);
    Point next = across(way) * (size.height / 2);
    path.move_to(centre + out);
    for (int quarter = 0; quarter < 4; ++quarter) {
        path.curve_to(centre + out + next * handle, centre + next + out * handle, centre + next);
        out = out * -1;
        std::swap(out, next);
    }
}

void add_disc(Path& path, Point centre, double diameter) {
    add_oval(path, centre, {diameter, diameter});
}

void add_leaf(Path& path, Point stalk, Point tip) {
    constexpr double plumpness = 0.48;
    const Point belly = stalk + (tip - stalk) * 0.45;
    const Point aside = across(tip - stalk) * plumpness;
    path.move_to(stalk);
    bend_to(path, stalk, belly - aside, tip);
    bend_to(path, tip, belly + aside, stalk);
}

void add_sparkle(Path& path, Point centre, double width) {
    constexpr double waist = 0.14;
    Point out{0, -width / 2};
    path.move_to(centre + out);
    for (int ray = 0; ray < 4; ++ray) {
        bend_to(path, centre + out, centre + (out + across(out)) * waist, centre + across(out));
        out = across(out);
    }
}

void add_heart(Path& path, Point centre, double width) {
    const Placement at{centre, width};
    path.move_to(at(Point{0, 0.45}));
    path.curve_to(at(Point{-0.85, -0.1}), at(Point{-0.3, -0.7}), at(Point{0, -0.22}));
    path.curve_to(at(Point{0.3, -0.7}), at(Point{0.85, -0.1}), at(Point{0, 0.45}));
}

void add_cloud(Path& path, const Box& box) {
    // Each puff is the middle of its width and its diameter, as shares of the box's width and height.
    constexpr std::array puffs{Point{0.13, 0.5}, Point{0.38, 1}, Point{0.65, 0.78}, Point{0.87, 0.48}};
    for (const Point puff : puffs) {
        const double height = puff.y * box.height();
        const double width = std::min(1.15 * height, 2 * std::min(puff.x, 1 - puff.x) * box.width());
        add_oval(path, {box.left + puff.x * box.width(), box.bottom - height / 2}, {width, height});
    }
    add_polygon(path, corners_of({box.left + puffs.front().x * box.width(), box.bottom - 0.35 * box.height(),
                                  box.left + puffs.back().x * box.width(), box.bottom}));
}

void add_dot(Path& path, Point at) {
    path.move_to(snapped(at));
    path.line_to(snapped(at) + Point{1 / steps_to_a_millimetre, 0});
}

Point snapped(Point at) {
    return Point{std::floor(at.x * steps_to_a_millimetre + 0.5),
                 std::floor(at.y * steps_to_a_millimetre + 0.5)} *
           (1 / steps_to_a_millimetre);
}

std::shared_ptr<const Path> snapped(const Path& path) {
    if (path.steps() == 0) return nullptr;
    auto near = std::make_shared<Path>();
    near->reserve(path.steps());
    path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        if (verb == Path::Verb::move) return near->move_to(snapped(points[0]));
        if (verb == Path::Verb::line) return near->line_to(snapped(points[0]));
        near->curve_to(snapped(points[0]), snapped(points[1]), snapped(points[2]));
    });
    return near;
}

}  // namespace mazepress
