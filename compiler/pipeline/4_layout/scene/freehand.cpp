#include "compiler/pipeline/4_layout/scene/freehand.hpp"

namespace mazepress {

Polyline wave_over(Brush& brush, const Box& picture, double level, double height, double pitch) {
    Polyline crests;
    double side = brush.one_in(2) ? 1 : -1;
    double x = picture.left - brush.between(1, 2) * pitch;
    while (crests.empty() || crests.back().x < picture.right + pitch) {
        crests.push_back({x, level + side * height * brush.between(0.35, 1)});
        x += pitch * brush.between(0.75, 1.3);
        side = -side;
    }
    return crests;
}

Path blob_in(Brush& brush, const Box& box) {
    constexpr int corners = 7;
    const double turn = brush.between(0, 1);
    Polyline points;
    for (int corner = 0; corner < corners; ++corner) {
        const Point out = direction(turn + 1.0 * corner / corners) * brush.between(0.48, 0.6);
        points.push_back(box.centre() + Point{out.x * box.width(), out.y * box.height()});
    }
    Path path;
    add_loop(path, points);
    return path;
}

Path land_under(Brush& brush, const Box& picture, double level, double height, double pitch) {
    const Polyline crests = wave_over(brush, picture, level, height, pitch);
    Path land;
    land.move_to({crests.front().x, picture.bottom + 1});
    flow_along(land, crests);
    land.line_to({crests.back().x, picture.bottom + 1});
    return land;
}

}  // namespace mazepress
