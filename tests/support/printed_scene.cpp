#include "tests/support/printed_scene.hpp"

#include <algorithm>

namespace mazepress::testing {
namespace {

/// A part of a page, pixel by pixel.
class Window {
public:
    Window(const Raster& page, const Box& box)
        : corner_(box.top_left()),
          pixel_(page.pixel()),
          columns(static_cast<std::size_t>(box.width() / pixel_)),
          rows(static_cast<std::size_t>(box.height() / pixel_)) {}

    Point centre_of(std::size_t index) const {
        const std::size_t row = index / columns;
        return corner_ +
               Point{static_cast<double>(index % columns) + 0.5, static_cast<double>(row) + 0.5} * pixel_;
    }
    std::size_t index_of(Point at) const {
        const auto along = [&](double length, std::size_t count) {
            return std::min(static_cast<std::size_t>(std::max(0.0, length / pixel_)), count - 1);
        };
        return along(at.y - corner_.y, rows) * columns + along(at.x - corner_.x, columns);
    }

private:
    Point corner_;
    double pixel_;

public:
    std::size_t columns;
    std::size_t rows;
};

double distance_from(const Polyline& line, Point at) {
    double least = 1e9;
    for (std::size_t end = 1; end < line.size(); ++end)
        least = std::min(least, squared_distance({line[end - 1], line[end]}, at));
    return std::sqrt(least);
}

}  // namespace

Polyline route_of(const Json& maze) {
    Polyline route;
    for (const Json& at : maze.at("route_mm")) route.push_back({at[0], at[1]});
    return route;
}

int darkest_along(const Raster& page, const Polyline& route, double radius, double ends) {
    constexpr int lines_abreast = 8;
    int darkest = 255;
    for (std::size_t end = 1; end < route.size(); ++end) {
        const Point run = route[end] - route[end - 1];
        const int steps = static_cast<int>(length(run) / page.pixel()) + 1;
        for (int step = 0; step < steps && length(run) > 0; ++step) {
            const Point at = route[end - 1] + run * (1.0 * step / steps);
            if (std::min(length(at - route.front()), length(at - route.back())) < ends) continue;
            for (int line = -lines_abreast; line <= lines_abreast; ++line)
                darkest = std::min(
                    darkest, page.darkest(at + unit({-run.y, run.x}) * (radius * line / lines_abreast)));
        }
    }
    return darkest;
}

Exploration explore(const Raster& page, const Json& maze) {
    constexpr int darkest_floor = 180;
    const Box box = box_of(maze.at("box_mm"));
    const Window window(page, box);
    const Polyline route = route_of(maze);
    const std::size_t none = window.columns * window.rows;
    std::vector<std::size_t> came_from(none, none);
    std::vector<std::size_t> queue{window.index_of(route.front())};
    came_from[queue.front()] = queue.front();
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const std::size_t at = queue[next];
        const std::size_t column = at % window.columns;
        for (const std::size_t to :
             {column > 0 ? at - 1 : none, column + 1 < window.columns ? at + 1 : none,
              at >= window.columns ? at - window.columns : none, at + window.columns}) {
            if (to >= none || came_from[to] != none || page.darkest(window.centre_of(to)) < darkest_floor)
                continue;
            came_from[to] = at;
            queue.push_back(to);
        }
    }
    Exploration found{came_from[window.index_of(route.back())] != none};
    for (std::size_t at = window.index_of(route.back()); found.reaches_finish && at != came_from[at];
         at = came_from[at])
        found.farthest_from_route =
            std::max(found.farthest_from_route, distance_from(route, window.centre_of(at)));
    const int columns = maze.at("columns");
    const int rows = maze.at("rows");
    for (int cell = 0; cell < columns * rows; ++cell) {
        const int row = cell / columns;
        const Point share{(cell % columns + 0.5) / columns, (row + 0.5) / rows};
        const Point centre = box.top_left() + Point{share.x * box.width(), share.y * box.height()};
        // A road cuts the corner of its cell, so several places in that are tried.
        const auto is_reached = [&](Point way) {
            return came_from[window.index_of(centre + way * (0.17 * maze.at("cell_mm").get<double>()))] !=
                   none;
        };
        found.cells_reached += std::ranges::any_of(corners_of({-1, -1, 1, 1}), is_reached) ? 1 : 0;
    }
    return found;
}

double bare_share(const Raster& page, const Box& area, double patch) {
    constexpr int darkest_paper = 245;
    const Window window(page, area);
    const auto side = static_cast<std::size_t>(std::lround(patch / page.pixel()));
    // For each pixel, the side of the largest bare square that ends there.
    std::vector<std::size_t> squares(window.columns * window.rows);
    std::vector<bool> is_bare(squares.size());
    for (std::size_t at = 0; at < squares.size(); ++at) {
        if (page.darkest(window.centre_of(at)) < darkest_paper) continue;
        const bool is_inside = at >= window.columns && at % window.columns > 0;
        squares[at] = 1 + (is_inside ? std::min({squares[at - 1], squares[at - window.columns],
                                                 squares[at - window.columns - 1]})
                                     : 0);
        for (std::size_t up = 0; squares[at] >= side && up < side; ++up)
            std::fill_n(is_bare.begin() + static_cast<std::ptrdiff_t>(at - up * window.columns - side + 1),
                        side, true);
    }
    return static_cast<double>(std::count(is_bare.begin(), is_bare.end(), true)) /
           static_cast<double>(is_bare.size());
}

}  // namespace mazepress::testing
