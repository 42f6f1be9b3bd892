#include "core/puzzle/entrances.hpp"

#include "core/puzzle/solve.hpp"

namespace mazepress {
namespace {

/// Positions are stored as floats, so lengths that differ by less than this are a tie.
constexpr double tie = 1e-3;
/// A door faces a way if the cosine between them is over this, which is within about 45 degrees.
constexpr double facing_cosine = 0.7;

/// The first of the items with the highest score.
template <class Item, class Score>
Item best(const std::vector<Item>& items, Score score) {
    Item winner = items.front();
    double highest = score(winner);
    for (const Item& item : items) {
        if (const double value = score(item); value > highest + tie) {
            winner = item;
            highest = value;
        }
    }
    return winner;
}

Gate gate_at(const Grid& grid, EdgeId door) {
    return {grid.edges[door].first, door};
}

/// The door nearest `anchor` among those that face roughly towards `facing`.
Gate nearest_gate(const Grid& grid, Point anchor, Point facing, CellId taken) {
    // This picks as best() would, but works out which way a door faces only if that door could win.
    EdgeId nearest = grid.doors.front();
    double least = std::numeric_limits<double>::infinity();
    for (const EdgeId door : grid.doors) {
        const bool is_taken = grid.edges[door].first == taken;
        double cost = is_taken ? 1e9 : length(grid.edges[door].course.middle() - anchor);
        if (cost < least - tie && !is_taken && dot(grid.outward(door), facing) <= facing_cosine) cost += 1e6;
        if (cost >= least - tie) continue;
        nearest = door;
        least = cost;
    }
    return gate_at(grid, nearest);
}

Gates opposite_gates(const Grid& grid, Point start_anchor, Point finish_anchor, Point heading) {
    const Gate start = nearest_gate(grid, start_anchor, heading * -1, outside);
    return {start, nearest_gate(grid, finish_anchor, heading, start.cell)};
}

/// A true curve may face any way anywhere. The start is the door farthest back along `course`, and the finish
/// is far from it and well forward. Doors gain by lying across `heading`, which is where the page has room
/// for a sign.
Gates gates_along(const Grid& grid, Point course, Point heading) {
    const double worth_of_facing = 0.15 * (grid.bounds.width() + grid.bounds.height());
    const auto place = [&](EdgeId door) { return grid.edges[door].course.middle(); };
    const auto lead = [&](EdgeId door) {
        return dot(place(door), course) +
               worth_of_facing * std::clamp(dot(grid.outward(door), heading), -facing_cosine, facing_cosine);
    };
    // A gap in a leg or a stalk is a tight squeeze.
    const auto cramp = [&](EdgeId door) {
        return grid.clear_radius(grid.edges[door].first) < 0.38 ? worth_of_facing : 0;
    };
    const EdgeId start = best(grid.doors, [&](EdgeId door) { return -lead(door) - cramp(door); });
    const EdgeId finish = best(grid.doors, [&](EdgeId door) {
        return grid.edges[door].first == grid.edges[start].first
                   ? -1e9
                   : length(place(door) - place(start)) / 2 + lead(door) - cramp(door);
    });
    return {gate_at(grid, start), gate_at(grid, finish)};
}

/// One gate for each cell that has a door. Labels read best at the top or bottom, so that door is preferred.
std::vector<Gate> edge_gates(const Grid& grid) {
    std::vector<Gate> gates;
    const auto uprightness = [&](EdgeId door) { return std::abs(grid.outward(door).y); };
    for (const EdgeId door : grid.doors) {
        const Gate gate = gate_at(grid, door);
        if (gates.empty() || gates.back().cell != gate.cell) {
            gates.push_back(gate);
        } else if (uprightness(door) > uprightness(*gates.back().gap) + tie) {
            gates.back() = gate;
        }
    }
    return gates;
}

Gate farthest_gate(const Maze& maze, const std::vector<Gate>& gates, CellId from) {
    const Flood search = flood(maze, from);
    return best(gates, [&](const Gate& gate) { return static_cast<double>(search.distance[gate.cell]); });
}

double flight(const Grid& grid, CellId from, const Gate& gate) {
    return length(Point(grid.centres[gate.cell]) - grid.centres[from]);
}

/// Picks at random among the gates that are at least three quarters as far from `from` as the farthest.
Gate distant_gate(const Grid& grid, std::vector<Gate> gates, CellId from, Random& random) {
    const auto distance = [&](const Gate& gate) { return flight(grid, from, gate); };
    const double far_enough = 0.75 * distance(best(gates, distance)) - tie;
    std::erase_if(gates, [&](const Gate& gate) { return distance(gate) < far_enough; });
    return random.pick(gates);
}

}  // namespace

CellId centre_cell(const Grid& grid) {
    CellId nearest = 0;
    const auto distance = [&](CellId cell) { return length(grid.bounds.centre() - grid.centres[cell]); };
    double least = distance(nearest);
    for (CellId cell = 1; cell < grid.size(); ++cell) {
        if (distance(cell) >= least - tie) continue;
        nearest = cell;
        least = distance(cell);
    }
    return nearest;
}

Gates choose_gates(const Maze& maze, Entrance entrance, Random& random) {
    const Grid& grid = maze.grid();
    if (entrance != Entrance::farthest && entrance != Entrance::centre)
        return choose_gates(grid, entrance, random);
    const std::vector<Gate> gates = edge_gates(grid);
    const Gate start = entrance == Entrance::centre ? Gate{centre_cell(grid), std::nullopt}
                                                    : farthest_gate(maze, gates, gates.front().cell);
    return {start, farthest_gate(maze, gates, start.cell)};
}

Gates choose_gates(const Grid& grid, Entrance entrance, Random& random) {
    if (grid.ends) return {gate_at(grid, grid.ends->front()), gate_at(grid, grid.ends->back())};
    const Box& box = grid.bounds;
    const Point middle = box.centre();
    if (entrance == Entrance::corners) {
        if (grid.tracery) return gates_along(grid, {0.6, 0.8}, {0, 1});
        return grid.polar ? opposite_gates(grid, {middle.x, box.top}, {middle.x, box.bottom}, {0, 1})
                          : opposite_gates(grid, box.top_left(), box.bottom_right(), {0, 1});
    }
    if (entrance == Entrance::sides) {
        if (grid.tracery) return gates_along(grid, {1, 0}, {1, 0});
        return opposite_gates(grid, {box.left, middle.y}, {box.right, middle.y}, {1, 0});
    }
    const std::vector<Gate> gates = edge_gates(grid);
    const Gate first =
        entrance == Entrance::centre ? Gate{centre_cell(grid), std::nullopt} : random.pick(gates);
    if (entrance != Entrance::farthest) return {first, distant_gate(grid, gates, first.cell, random)};
    const auto farthest_from = [&](const Gate& from) {
        return best(gates, [&](const Gate& gate) { return flight(grid, from.cell, gate); });
    };
    const Gate start = farthest_from(first);
    return {start, farthest_from(start)};
}

}  // namespace mazepress
