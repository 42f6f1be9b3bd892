#include "core/grid/grid_builder.hpp"

#include <cassert>
#include <numeric>

#include "core/arithmetic/digest.hpp"

namespace mazepress {
namespace {

std::vector<EdgeId> order_by_line_and_step(const std::vector<Edge>& edges) {
    std::vector<std::size_t> line_starts;
    for (const Edge& edge : edges) {
        const std::size_t next_line = edge.course.line + 1U;
        if (line_starts.size() <= next_line) line_starts.resize(next_line + 1);
        line_starts[next_line] = std::max<std::size_t>(line_starts[next_line], edge.course.step + 1U);
    }
    std::partial_sum(line_starts.begin(), line_starts.end(), line_starts.begin());
    constexpr EdgeId vacant = std::numeric_limits<EdgeId>::max();
    std::vector<EdgeId> order(line_starts.back(), vacant);
    for (EdgeId id = 0; id < edges.size(); ++id) {
        order[line_starts[edges[id].course.line] + edges[id].course.step] = id;
    }
    std::erase(order, vacant);
    return order;
}

/// Adds boxes that cover a wall. A slanted or curved wall is cut up, so that its boxes hug it.
void cover(const Course& course, std::vector<Box>& boxes) {
    const Point from = course.from;
    const Point to = course.to;
    const int pieces = !course.arc && (from.x == to.x || from.y == to.y) ? 1 : 8;
    Point previous = from;
    for (int piece = 1; piece <= pieces; ++piece) {
        Point next = from + (to - from) * (1.0 * piece / pieces);
        if (course.arc) next = unit(next) * length(from);
        boxes.push_back(Box::spanning(previous, next));
        previous = next;
    }
}

}  // namespace

GridBuilder::GridBuilder(std::size_t cells, std::size_t sides_per_cell) {
    grid_.centres.reserve(cells);
    grid_.link_starts.reserve(cells + 1);
    grid_.links.reserve(cells * sides_per_cell);
    grid_.edges.reserve(cells * sides_per_cell * 5 / 8);
}

void GridBuilder::add_cell(Point centre) {
    grid_.centres.emplace_back(centre);
    grid_.link_starts.push_back(static_cast<std::uint32_t>(grid_.links.size()));
    grid_.rootward.push_back(0);
}

void GridBuilder::add_side(std::int64_t neighbour, const Course& course, Leads leads) {
    assert(grid_.size() > 0);
    const CellId cell = grid_.size() - 1;
    const auto other = static_cast<CellId>(neighbour);
    auto edge = static_cast<EdgeId>(grid_.edges.size());
    if (other < cell) {
        edge = std::ranges::find(grid_.neighbours(other), cell, &Link::cell)->edge;
    } else {
        grid_.edges.push_back({cell, other, course});
    }
    if (other == outside) {
        grid_.rim.push_back(edge);
        return;
    }
    if (leads == Leads::rootward) {
        grid_.rootward.back() |=
            static_cast<std::uint8_t>(1U << (grid_.links.size() - grid_.link_starts.back()));
    }
    grid_.links.push_back({other, edge});
}

Grid GridBuilder::finish() && {
    grid_.link_starts.push_back(static_cast<std::uint32_t>(grid_.links.size()));
    if (!grid_.row_starts.empty()) start_row();
    if (std::ranges::count(grid_.rootward, 0) != 1) grid_.rootward.clear();
    grid_.doors = grid_.rim;
    grid_.drawing_order = order_by_line_and_step(grid_.edges);

    std::vector<Box> boxes;
    for (const EdgeId edge : grid_.rim) cover(grid_.edges[edge].course, boxes);
    grid_.bounds = boxes.front();
    for (const Box& box : boxes) grid_.bounds = grid_.bounds.joined(box);
    grid_.rim_cover = std::make_shared<const std::vector<Box>>(std::move(boxes));

    Digest digest;
    for (const Edge& edge : grid_.edges) {
        digest.add(std::uint64_t{edge.first} << 32 | edge.second);
        grid_.polar |= edge.course.arc;
    }
    grid_.digest = digest.value();
    return std::move(grid_);
}

Grid part_of(const Grid& whole, const std::vector<CellId>& numbers) {
    GridBuilder builder(whole.size(), 4);
    auto rim = whole.rim.begin();
    for (CellId cell = 0; cell < whole.size(); ++cell) {
        const bool is_kept = numbers[cell] != outside;
        if (is_kept) {
            builder.add_cell(whole.centres[cell]);
            for (const Link link : whole.neighbours(cell))
                builder.add_side(numbers[link.cell], whole.edges[link.edge].course);
        }
        for (; rim != whole.rim.end() && whole.edges[*rim].first == cell; ++rim) {
            if (is_kept) builder.add_side(outside, whole.edges[*rim].course);
        }
    }
    return std::move(builder).finish();
}

}  // namespace mazepress
