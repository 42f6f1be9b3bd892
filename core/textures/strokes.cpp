#include "core/textures/strokes.hpp"

#include <deque>

namespace mazepress::textures {

namespace {

/// The line that the current takes through a point, for as long as the pen is free.
Polyline streamline_through(Point seed, const Pen& pen, const std::function<Point(Point)>& current_at) {
    constexpr double stillest = 1e-9;
    constexpr std::size_t steps_to_leave = 6;
    const auto most_steps = static_cast<std::size_t>(6 * side_of(pen) / flow::wall_step);
    const auto way_at = [&](Point at) {
        const Point current = current_at(at);
        return current * (1 / std::max(stillest, length(current)));
    };
    Polyline line{seed};
    for (const double step : {flow::wall_step, -flow::wall_step}) {
        std::ranges::reverse(line);
        for (std::size_t steps = 0; steps < most_steps; ++steps) {
            const Point next = line.back() + way_at(line.back() + way_at(line.back()) * (step / 2)) * step;
            if (steps > steps_to_leave && step > 0 && length(next - seed) < flow::wall_step) {
                line.push_back(seed);
                return line;
            }
            if (next == line.back() || !pen.is_free(next)) break;
            line.push_back(next);
        }
    }
    return line;
}

}  // namespace

Point focus_of(const Pen& pen, Random& random) {
    constexpr double play = 0.17;
    const Box& box = pen.bounds();
    const Point aside =
        somewhere_in(Box::around({}, {2 * play * box.width(), 2 * play * box.height()}), random);
    const bool is_a_page = pen.form().empty() && box.width() != box.height();
    return pen.heart() + (is_a_page ? aside : Point{});
}

Polyline traced(double first, double last, double reach, const std::function<Point(double)>& point_at) {
    constexpr int fewest_steps = 24;
    const int steps = std::max(fewest_steps, static_cast<int>(reach / flow::wall_step));
    Polyline points;
    for (int step = 0; step <= steps; ++step)
        points.push_back(point_at(first + (last - first) * step / steps));
    return points;
}

Polyline ring_round(Point centre, double radius) {
    return traced(0, 1, 2 * full_turn * radius,
                  [&](double turns) { return centre + direction(turns) * radius; });
}

void draw_streamlines(Pen& pen, const std::function<Point(Point)>& current_at) {
    constexpr double spacing = 1.06;
    constexpr std::size_t shortest_line = 7;
    constexpr std::size_t steps_between_seeds = 2;
    std::deque<Point> seeds{pen.heart()};
    const auto exhaust = [&] {
        for (; !seeds.empty(); seeds.pop_front()) {
            if (!pen.is_free(seeds.front())) continue;
            const Polyline line = streamline_through(seeds.front(), pen, current_at);
            if (line.size() < shortest_line) continue;
            pen.lane(line);
            if (pen.is_free(seeds.front())) continue;
            for (std::size_t at = 1; at < line.size(); at += steps_between_seeds) {
                const Point aside = flow::right_of(unit(line[at] - line[at - 1])) * spacing;
                seeds.insert(seeds.end(), {line[at] + aside, line[at] - aside});
            }
        }
    };
    // Pockets that no line led to are found by a sweep.
    const Box& box = pen.bounds();
    for (int row = 0; row < 2 * box.height(); ++row) {
        for (int column = 0; column < 2 * box.width(); ++column) {
            exhaust();
            seeds.push_back(box.top_left() + Point{0.5 * column, 0.5 * row});
        }
    }
}

}  // namespace mazepress::textures
