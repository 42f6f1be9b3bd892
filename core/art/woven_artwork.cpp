#include "core/art/parts.hpp"

namespace mazepress {
namespace {

/// Positions are whole hundredths of a cell, so that the pieces of one wall meet exactly.
constexpr int hundredths = 100;
constexpr int half_cell = hundredths / 2;
constexpr int half_road = static_cast<int>(woven_corridor * half_cell + 0.1);

struct Kerb {
    bool upright;
    int line;
    int from;
    int to;
    auto operator<=>(const Kerb&) const = default;
};

/// A road that passes under a cell leaves the cell's own wall whole.
enum class Storey { level, under };

/// The four sides of one cell, which are walls unless told otherwise.
class CellSides {
public:
    explicit CellSides(Point centre) : centre_(centre) {}

    /// Adds a road through the side that `towards` lies beyond.
    void add_road(Point towards, Storey storey) {
        const Point heading = towards - centre_;
        const bool across = std::abs(heading.x) > std::abs(heading.y);
        const std::size_t side = (across ? 2U : 0U) + ((across ? heading.x : heading.y) > 0 ? 1U : 0U);
        road_[side] = true;
        open_[side] = storey == Storey::level;
    }

    void draw(std::vector<Kerb>& kerbs) const {
        for (std::size_t side = 0; side < 4; ++side) {
            const bool across = side >= 2;
            const int sign = side % 2 == 1 ? 1 : -1;
            const auto along = static_cast<int>(std::lround(hundredths * (across ? centre_.x : centre_.y)));
            const auto aside = static_cast<int>(std::lround(hundredths * (across ? centre_.y : centre_.x)));
            const int inner = along + sign * half_road;
            const int outer = along + sign * half_cell;
            if (!open_[side]) kerbs.push_back({across, inner, aside - half_road, aside + half_road});
            if (!road_[side]) continue;
            for (const int edge : {aside - half_road, aside + half_road}) {
                kerbs.push_back({!across, edge, std::min(inner, outer), std::max(inner, outer)});
            }
        }
    }

private:
    Point centre_;
    std::array<bool, 4> road_{};
    std::array<bool, 4> open_{};
};

}  // namespace

Path draw_woven_walls(const Puzzle& puzzle) {
    const Maze& maze = puzzle.maze;
    const Grid& grid = maze.grid();
    const std::vector<Gate> gates = puzzle.all_gates();
    std::vector<Kerb> kerbs;
    for (CellId cell = 0; cell < grid.size(); ++cell) {
        CellSides sides(grid.centres[cell]);
        for (const Link link : grid.neighbours(cell)) {
            if (!maze.is_wall(link.edge)) {
                sides.add_road(grid.centres[link.cell],
                               maze.passes_under(cell, link) ? Storey::under : Storey::level);
            }
        }
        for (const Gate& gate : gates) {
            if (gate.cell == cell && gate.gap)
                sides.add_road(grid.edges[*gate.gap].course.middle(), Storey::level);
        }
        sides.draw(kerbs);
    }

    std::ranges::sort(kerbs);
    Path path;
    const Kerb* previous = nullptr;
    for (const Kerb& kerb : kerbs) {
        const auto point_at = [&](double along) {
            return (kerb.upright ? Point{1.0 * kerb.line, along} : Point{along, 1.0 * kerb.line}) *
                   (1.0 / hundredths);
        };
        if (!previous || previous->upright != kerb.upright || previous->line != kerb.line ||
            previous->to != kerb.from) {
            path.move_to(point_at(kerb.from));
        }
        path.extend_to(point_at(kerb.to));
        previous = &kerb;
    }
    return path;
}

void trace_woven_step(Path& route, Path& underpasses, Point from, Point to) {
    const bool skips_a_cell = length(to - from) > 1.5;
    if (skips_a_cell) {
        const Point break_off = (to - from) * 0.26;
        route.extend_to(midpoint(from, to) - break_off);
        route.move_to(midpoint(from, to) + break_off);
        add_polyline(underpasses, {midpoint(from, to) - break_off, midpoint(from, to) + break_off});
    }
    route.extend_to(to);
}

}  // namespace mazepress
