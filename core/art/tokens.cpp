#include "core/art/tokens.hpp"

#include "core/design/terrain.hpp"

namespace mazepress {
namespace {

/// Points all round a shape, so close that the end of a wall cannot slip between two.
Polyline probes_round(const Path& shape) {
    constexpr double spacing = 0.1;
    Polyline probes;
    for (Polyline piece : flatten(shape)) {
        piece.push_back(probes.emplace_back(piece.front()));
        for (const Point next : piece) {
            const Point last = probes.back();
            const double gap = length(next - last);
            const int steps = gap > spacing / 4 ? static_cast<int>(std::ceil(gap / spacing)) : 0;
            for (int step = 1; step <= steps; ++step)
                probes.push_back(last + (next - last) * (1.0 * step / steps));
        }
    }
    return probes;
}

/// The frame in which the token is largest with all of its outline free. It moves only for a clear gain, and
/// right off its own place only if that doubles its size.
Transform roomiest_frame(const Token& token, const auto& is_free) {
    constexpr double least_size = 0.05;
    constexpr double step = 1.03;
    Polyline probes = probes_round(token.ink);
    const auto frame_for = [&](double size, Point moved) {
        return Transform{Point{-token.up.y, token.up.x} * size, token.up * -size, token.at} *
               Transform::moving(moved);
    };
    double size = least_size;
    Point best;
    for (const double across : {0.0, 0.5, -0.5, 1.0, -1.0}) {
        for (const int thirds : {0, 1, -1, 2, -2, 3, -3}) {
            const Point moved{across * token.play.width, thirds * token.play.height / 3};
            const double gain = moved == Point{} ? 1 : length(moved) < 1 ? 1.04 : 2;
            double tried = token.largest;
            while (tried > gain * size) {
                const auto blocked = std::ranges::find_if_not(probes, is_free, frame_for(tried, moved));
                if (blocked == probes.end()) {
                    size = tried;
                    best = moved;
                } else {
                    // This probe is likely to block the next try too, so it goes first.
                    std::rotate(probes.begin(), blocked, blocked + 1);
                }
                tried /= step;
            }
        }
    }
    return frame_for(size, best);
}

/// A chain of beads from a door to the nearest wall on each side of its passage.
Path bar_across(const Floor& floor, Point door, const std::vector<Segment>& openings) {
    constexpr double at_a_wall = 0.01;
    constexpr double bead_stroke = 0.005;  // Some printers leave out a line of no length.
    const auto bearing = [&](const Segment& opening) {
        return turns_of(midpoint(opening.from, opening.to) - door);
    };
    const auto [first, second] = std::minmax({bearing(openings.at(0)), bearing(openings.at(1))});
    std::array<std::optional<Point>, 2> reaches;
    for (const Point edge : floor.mat(door, openings)) {
        const Point reach = edge - door;
        std::optional<Point>& least = reaches[first < turns_of(reach) && turns_of(reach) < second ? 0 : 1];
        if ((!least || length(reach) < length(*least)) && floor.room_at(edge) < at_a_wall) least = reach;
    }
    Path bar;
    for (const std::optional<Point>& reach : reaches) {
        const double span = length(reach.value_or(Point{}));
        for (int bead = 0; (bead + 1) * bead_width < span; ++bead) {
            const Point centre = door + unit(*reach) * (span - (bead + 0.5) * bead_width);
            add_polyline(bar, {centre, centre - unit(*reach) * bead_stroke});
        }
    }
    return bar;
}

}  // namespace

Path path_of(Emblem emblem) {
    Path path;
    switch (emblem) {
        case Emblem::star: {
            Polyline corners;
            for (int corner = 0; corner <= 10; ++corner)
                corners.push_back(direction(corner / 10.0) * (corner % 2 == 0 ? 1 : 0.45));
            add_polyline(path, corners);
            break;
        }
        case Emblem::heart:
            path.move_to({0, -0.36});
            path.curve_to({0.25, -1.02}, {1.02, -0.72}, {0.86, -0.1});
            path.curve_to({0.76, 0.26}, {0.3, 0.55}, {0, 0.88});
            path.curve_to({-0.3, 0.55}, {-0.76, 0.26}, {-0.86, -0.1});
            path.curve_to({-1.02, -0.72}, {-0.25, -1.02}, {0, -0.36});
            break;
        case Emblem::triangle: add_polyline(path, {{0, 1}, {-0.86, -0.5}, {0.86, -0.5}}); break;
        case Emblem::circle:
            path.move_to({0, -0.85});
            path.arc_by(1);
            break;
        case Emblem::diamond: add_polyline(path, {{0, -1}, {0.85, 0}, {0, 1}, {-0.85, 0}}); break;
    }
    return path;
}

bool has_room_for_a_token(const Maze& maze, CellId cell) {
    constexpr std::int32_t least_radius = 25;  // In 64ths of a cell.
    return !maze.is_bridge(cell) && in_parts(maze.grid().clear_radius(cell)) >= least_radius;
}

std::vector<LaidToken> lay_tokens(const std::vector<Token>& tokens, const Artwork& art, const Pens& pens,
                                  std::span<const Keepout> keepouts) {
    constexpr double widest_reach = 1.3;  // Of any token or bar, in cells.
    const Floor whole(art, pens);
    std::vector<LaidToken> laid;
    for (const Token& token : tokens) {
        const Floor floor = whole.around(token.at, widest_reach);
        std::vector<Point> rivals;
        for (const Token& other : tokens) {
            const Point apart = other.at - token.at;
            if (&other != &token && dot(apart, apart) < 4 * widest_reach * widest_reach)
                rivals.push_back(other.at);
        }
        std::vector<Keepout> near(keepouts.begin(), keepouts.end());
        std::erase_if(near, [&](const Keepout& area) {
            return length(area.centre - token.at) > area.radius + widest_reach;
        });
        // Each token keeps to its own side of the line half way to another, so none is favoured.
        const auto is_free = [&](Point at) {
            const auto is_nearer = [&](Point rival) {
                return length(at - rival) < length(at - token.at) + pens.gap;
            };
            const auto covers = [&](const Keepout& area) {
                return length(at - area.centre) < area.radius + pens.gap;
            };
            return std::ranges::none_of(rivals, is_nearer) && std::ranges::none_of(near, covers) &&
                   floor.holds(at);
        };
        LaidToken& one = laid.emplace_back(LaidToken{roomiest_frame(token, is_free)});
        if (!token.barred.empty()) one.bar = bar_across(floor, one.frame.origin, token.barred);
    }
    return laid;
}

}  // namespace mazepress
