#include "core/outline/outline.hpp"

#include "core/grid/disjoint_sets.hpp"
#include "core/grid/grid.hpp"
#include "core/grid/grid_builder.hpp"
#include "core/grid/tracery.hpp"
#include "core/tracery/smooth_grid.hpp"

namespace mazepress {
namespace {

constexpr std::size_t fewest_cells = 8;
constexpr double sample_pitch = 0.3;

/// A cell is kept if most of nine points round its centre are covered.
std::vector<std::uint8_t> covered_cells(const Grid& whole, const Silhouette& silhouette) {
    const double scale = whole.polar ? whole.bounds.width() / 2 / silhouette.radius()
                                     : scale_to_fit(silhouette.size(), whole.bounds.size());
    std::vector<std::uint8_t> covered(whole.size());
    for (CellId cell = 0; cell < whole.size(); ++cell) {
        const Point centre = Point(whole.centres[cell]) - whole.bounds.centre();
        int hits = 0;
        for (const double dy : {-sample_pitch, 0.0, sample_pitch}) {
            for (const double dx : {-sample_pitch, 0.0, sample_pitch}) {
                hits += silhouette.covers((centre + Point{dx, dy}) * (1 / scale)) ? 1 : 0;
            }
        }
        covered[cell] = hits >= 5 ? 1 : 0;
    }
    return covered;
}

struct Selection {
    std::vector<CellId> numbers;  ///< Each old cell's new number, or `outside`.
    std::size_t kept = 0;
    std::size_t largest_lost_piece = 0;
};

Selection select_largest_piece(const Grid& whole, const std::vector<std::uint8_t>& covered) {
    DisjointSets pieces(whole.size());
    for (const Edge& edge : whole.edges) {
        if (edge.second != outside && covered[edge.first] && covered[edge.second]) {
            pieces.join(edge.first, edge.second);
        }
    }
    std::vector<std::uint32_t> sizes(whole.size());
    for (CellId cell = 0; cell < whole.size(); ++cell) sizes[pieces.find(cell)] += covered[cell];
    CellId largest = pieces.find(0);
    for (CellId cell = 1; cell < whole.size(); ++cell) {
        if (sizes[pieces.find(cell)] > sizes[largest]) largest = pieces.find(cell);
    }
    Selection selection{std::vector<CellId>(whole.size(), outside)};
    for (CellId cell = 0; cell < whole.size(); ++cell) {
        if (covered[cell] && pieces.find(cell) == largest) {
            selection.numbers[cell] = static_cast<CellId>(selection.kept++);
        }
    }
    sizes[largest] = 0;
    selection.largest_lost_piece = std::ranges::max(sizes);
    return selection;
}

std::vector<EdgeId> open_doors(const Grid& grid) {
    std::vector<Segment> rim;
    for (const EdgeId edge : grid.rim)
        rim.push_back({grid.edges[edge].course.from, grid.edges[edge].course.to});
    std::vector<EdgeId> doors;
    for (const EdgeId edge : grid.rim) {
        if (faces_open_paper(rim, grid.edges[edge].course.middle(), grid.outward(edge)))
            doors.push_back(edge);
    }
    return doors;
}

Polyline oval_in(const Box& box) {
    constexpr int sides = 32;
    Polyline oval;
    for (int side = 0; side < sides; ++side) {
        const Point out = direction(1.0 * side / sides);
        oval.push_back(box.centre() + Point{out.x * box.width(), out.y * box.height()} * 0.5);
    }
    return oval;
}

}  // namespace

std::optional<Grid> cut_outline(const Grid& whole, const Silhouette& silhouette) {
    const Selection selection = select_largest_piece(whole, covered_cells(whole, silhouette));
    if (selection.kept < fewest_cells) return std::nullopt;

    Grid grid = part_of(whole, selection.numbers);
    grid.doors = open_doors(grid);
    grid.largest_lost_piece = selection.largest_lost_piece;
    if (grid.doors.empty() || grid.edges[grid.doors.front()].first == grid.edges[grid.doors.back()].first) {
        return std::nullopt;
    }
    return grid;
}

std::optional<Grid> cut_smooth_outline(const Shape& shape, GridSize size, const Silhouette& silhouette,
                                       std::vector<Polyline> contours, std::span<const Box> dots) {
    const Size extent = shape.extent(size);
    const double scale =
        shape.counts_rings ? extent.width / 2 / silhouette.radius() : scale_to_fit(silhouette.size(), extent);
    const Grid tiling = tiling_around(shape, size);
    for (Polyline& contour : contours) {
        for (Point& at : contour) at = tiling.bounds.centre() + at * scale;
    }
    std::optional<Grid> grid = smooth_grid(tiling, contours, shape.tiling ? Joints::round : Joints::sharp);
    if (grid && grid->size() < fewest_cells) grid.reset();
    if (!grid || dots.empty()) return grid;
    auto tracery = std::make_shared<Tracery>(*grid->tracery);
    for (const Box& dot : dots)
        tracery->islets.push_back(oval_in(Placement{tiling.bounds.centre(), scale}(dot)));
    grid->tracery = std::move(tracery);
    return grid;
}

}  // namespace mazepress
