#include <array>

#include "core/arithmetic/random.hpp"
#include "core/grid/grid_builder.hpp"
#include "core/shapes/shapes.hpp"
#include "core/tracery/smooth_grid.hpp"

namespace mazepress {

// The cells are like pebbles. The points of a square lattice are shaken and made into triangles, and each
// point's cell joins the middles of the triangles round it.
namespace {

constexpr int whole = 1000;
// How far a point moves on its own, and with its neighbours, in thousandths of the lattice's pitch.
constexpr int shake = 250;
constexpr int sway = 400;
/// Points that are this many apart sway independently.
constexpr int sway_span = 4;
/// The lattice's pitch in cells. It leaves most walls long enough for a passage.
constexpr double pebble_pitch = 1.15;

class Lattice {
public:
    /// Makes a point for each cell, and a ring of points round those.
    explicit Lattice(GridSize size) : across_(size.columns + 2) {
        Random random(u"organic");
        const auto draw = [&](int most) {
            const auto next = [&] {
                return static_cast<int>(random.below(2 * static_cast<std::size_t>(most) + 1)) - most;
            };
            return std::array{next(), next()};
        };
        const int swaying_across = across_ / sway_span + 2;
        std::vector<std::array<int, 2>> sways(
            static_cast<std::size_t>(swaying_across * ((size.rows + 2) / sway_span + 2)));
        for (auto& one : sways) one = draw(sway);
        for (int row = 0; row < size.rows + 2; ++row) {
            for (int column = 0; column < across_; ++column) {
                std::array<int, 2> at = draw(shake);
                for (const auto& [right, down] : square) {
                    const int nearby = (row / sway_span + down) * swaying_across + column / sway_span + right;
                    const auto& pull = sways[static_cast<std::size_t>(nearby)];
                    const int weight = (sway_span - std::abs(column % sway_span - right * sway_span)) *
                                       (sway_span - std::abs(row % sway_span - down * sway_span));
                    for (const std::size_t axis : {0U, 1U})
                        at[axis] += pull[axis] * weight / (sway_span * sway_span);
                }
                points_.push_back({1.0 * (column * whole + at[0]), 1.0 * (row * whole + at[1])});
            }
        }
    }

    /// The steps to a point's neighbours, clockwise. Each square is cut along its shorter diagonal.
    std::vector<std::array<int, 2>> steps_from(int column, int row) const {
        constexpr std::array<std::array<int, 2>, 8> compass{
            {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
        std::vector<std::array<int, 2>> steps;
        for (const auto& [right, down] : compass) {
            const Point own = at(column + right, row + down) - at(column, row);
            const Point other = at(column + right, row) - at(column, row + down);
            if (right == 0 || down == 0 ||
                std::pair(dot(own, own), right * down) < std::pair(dot(other, other), 0))
                steps.push_back({right, down});
        }
        return steps;
    }

    /// Where a cell's point lies, in whole thousandths of the pitch.
    Point at(int column, int row) const {
        return points_[static_cast<std::size_t>((row + 1) * across_) + static_cast<std::size_t>(column + 1)];
    }

private:
    static constexpr std::array<std::array<int, 2>, 4> square{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
    int across_;
    std::vector<Point> points_;
};

Grid pebbles(GridSize size) {
    const Lattice lattice(size);
    GridBuilder builder(columns_times_rows(size), 6);
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            const auto steps = lattice.steps_from(column, row);
            const auto neighbour = [&](std::size_t side) {
                return lattice.at(column + steps[side][0], row + steps[side][1]);
            };
            Polyline corners;
            Point sum;
            for (std::size_t side = 0; side < steps.size(); ++side) {
                const Point triangle = lattice.at(column, row) + neighbour(side) +
                                       neighbour((side + steps.size() - 1) % steps.size());
                sum = sum + corners.emplace_back(triangle * (pebble_pitch / 3 / whole));
            }
            builder.add_cell(sum * (1 / static_cast<double>(corners.size())));
            for (std::size_t side = 0; side < steps.size(); ++side) {
                builder.add_side(cell_at(size, column + steps[side][0], row + steps[side][1]),
                                 Course::straight(corners[side], corners[(side + 1) % steps.size()], 0, 0));
            }
        }
    }
    return std::move(builder).finish();
}

Size organic_extent(GridSize size) {
    return {size.columns * pebble_pitch, size.rows * pebble_pitch};
}

/// Cuts the pebbles to a rectangle with round corners.
Grid make_organic(GridSize size) {
    constexpr int steps_to_a_corner = 12;
    const Grid tiling = tiling_around(organic, size);
    const Size extent = organic_extent(size);
    const double radius = std::min(extent.width, extent.height) / 10;
    const Box hubs = Box::around(tiling.bounds.centre(), extent).grown(-radius);
    Polyline rim;
    double turns = 0;
    for (const Point hub :
         {Point{hubs.right, hubs.top}, hubs.bottom_right(), Point{hubs.left, hubs.bottom}, hubs.top_left()}) {
        for (int step = 0; step <= steps_to_a_corner; ++step)
            rim.push_back(hub + direction(turns + 0.25 * step / steps_to_a_corner) * radius);
        turns += 0.25;
    }
    return smooth_grid(tiling, {rim}, Joints::round).value();
}

}  // namespace

const Shape organic{.name = "organic",
                    .make = make_organic,
                    .extent = organic_extent,
                    .cells = columns_times_rows,
                    .tiling = pebbles};

}  // namespace mazepress
