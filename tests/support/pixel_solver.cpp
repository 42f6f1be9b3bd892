#include "tests/support/pixel_solver.hpp"

#include <set>

#include "compiler/model/keys/key_rows.hpp"
#include "tests/support/mazes.hpp"

namespace mazepress::testing {
namespace {

enum class Shade { white, grey, dark };

/// A grid laid over a page.
class Overlay {
public:
    Overlay(const Grid& grid, const Json& box, const Raster& page) : page_(page) {
        const Box place = box_of(box);
        const double scale = place.width() / grid.bounds.width();
        BOOST_REQUIRE(std::abs(place.height() - grid.bounds.height() * scale) < 0.01);
        placement_ = {place.top_left() - grid.bounds.top_left() * scale, scale};
    }

    Shade at(Point point) const {
        const int shade = page_.darkest(placement_(point), page_.pixel());
        if (shade < 100) return Shade::dark;
        return shade < 235 ? Shade::grey : Shade::white;
    }

private:
    const Raster& page_;
    Placement placement_;
};

}  // namespace

void check_printed_maze(const Grid& grid, const Json& maze, const Raster& puzzle_page,
                        const Raster& key_page) {
    const Overlay puzzle(grid, maze.at("box_mm"), puzzle_page);
    const Overlay key(grid, maze.at("answer_box_mm"), key_page);

    // Only the two markers stand inside cells, so the puzzle shows no route.
    std::vector<CellId> marked;
    for (CellId cell = 0; cell < grid.size(); ++cell) {
        if (puzzle.at(grid.centres[cell]) != Shade::white) marked.push_back(cell);
    }
    BOOST_REQUIRE(marked.size() == 2U);

    std::vector<std::pair<CellId, CellId>> passages;
    std::vector<std::pair<CellId, CellId>> on_route;
    std::set<CellId> cells_with_gaps;
    for (const Edge& edge : grid.edges) {
        const Shade in_puzzle = puzzle.at(edge.course.middle());
        const Shade in_key = key.at(edge.course.middle());
        BOOST_REQUIRE((in_puzzle != Shade::white) == (in_key == Shade::grey));
        if (in_puzzle != Shade::white) continue;
        if (edge.second == outside) {
            BOOST_REQUIRE(std::ranges::count(marked, edge.first) == 1 &&
                          cells_with_gaps.insert(edge.first).second);
            BOOST_REQUIRE(in_key == Shade::dark);
            continue;
        }
        passages.emplace_back(edge.first, edge.second);
        if (in_key == Shade::dark) on_route.push_back(passages.back());
    }
    BOOST_TEST(cells_with_gaps.size() == (maze.at("entrance") == "centre" ? 1U : 2U));
    BOOST_TEST(passages.size() == maze.at("passages").get<std::size_t>());

    const std::vector<int> distance = distances(passages, grid.size(), marked[0]);
    BOOST_TEST(std::ranges::count(distance, -1) == 0);
    BOOST_TEST(distance[marked[1]] + 1 == maze.at("route").get<int>());
    // The key's line joins the markers, is that short, and goes nowhere else.
    BOOST_TEST(distances(on_route, grid.size(), marked[0])[marked[1]] == distance[marked[1]]);
    BOOST_TEST(std::ssize(on_route) == distance[marked[1]]);
}

int check_printed_weave(const Json& maze, const Raster& puzzle_page, const Raster& key_page) {
    const Grid grid = rectangle.make({maze.at("columns"), maze.at("rows")});
    const Overlay puzzle(grid, maze.at("box_mm"), puzzle_page);
    const Overlay key(grid, maze.at("answer_box_mm"), key_page);
    std::vector<std::pair<CellId, CellId>> passages;
    std::vector<std::pair<CellId, CellId>> on_route;
    int tunnels_taken = 0;
    for (const Edge& edge : grid.edges) {
        if (edge.second == outside) continue;
        const Point from = grid.centres[edge.first];
        const Point step = Point(grid.centres[edge.second]) - from;
        const auto has_kerb = [&](double side) {
            return puzzle.at(from + step * 0.5 + Point{-step.y, step.x} * side) != Shade::white;
        };
        if (!has_kerb(0.34) || !has_kerb(-0.34) || puzzle.at(from + step * 0.34) != Shade::white) continue;
        // A road that meets an unbroken wall goes on beneath it.
        const bool under = puzzle.at(from + step * 0.66) != Shade::white;
        BOOST_REQUIRE(!under || puzzle.at(from + step * 1.66) == Shade::white);
        passages.emplace_back(edge.first, under ? 2 * edge.second - edge.first : edge.second);
        if (key.at(from + step * 0.5) != Shade::dark) continue;
        on_route.push_back(passages.back());
        BOOST_TEST((!under || key.at(from + step * 0.8) == Shade::dark));
        tunnels_taken += under ? 1 : 0;
    }
    BOOST_TEST(passages.size() == maze.at("passages").get<std::size_t>());
    const int steps = distances(passages, grid.size(), 0).back();
    BOOST_TEST(steps + 1 == maze.at("route").get<int>());
    BOOST_TEST(distances(on_route, grid.size(), 0).back() == steps);
    BOOST_TEST(std::ssize(on_route) == steps);
    return tunnels_taken;
}

}  // namespace mazepress::testing
