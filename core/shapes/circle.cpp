#include <numbers>

#include "core/grid/grid_builder.hpp"
#include "core/shapes/shapes.hpp"

namespace mazepress {
namespace {

struct Ring {
    int first;
    int count;
};

/// Ring 0 is the centre cell. A ring splits its cells when they would grow too wide.
std::vector<Ring> lay_rings(int ring_count) {
    std::vector<Ring> rings{{0, 1}};
    for (int ring = 1; ring <= ring_count; ++ring) {
        const Ring inner = rings.back();
        const auto split = static_cast<int>(std::lround(2 * std::numbers::pi * ring / inner.count));
        rings.push_back({inner.first + inner.count, inner.count * split});
    }
    return rings;
}

std::size_t circle_cells(GridSize size) {
    const Ring rim = lay_rings(size.rings).back();
    return static_cast<std::size_t>(rim.first) + static_cast<std::size_t>(rim.count);
}

/// The `index`th of `count` equal arcs at `radius`.
Course arc(int radius, int index, int count) {
    return Course::round(direction(1.0 * index / count) * radius, direction((index + 1.0) / count) * radius,
                         radius, index);
}

Grid make_circle(GridSize size) {
    const std::vector<Ring> rings = lay_rings(size.rings);
    const auto spoke = [&](int ring, int index, int count) {
        const Point heading = direction(1.0 * index / count);
        const int line = size.rings + 2 + index * (rings.back().count / count);
        return Course::straight(heading * ring, heading * (ring + 1), line, ring);
    };

    GridBuilder builder(circle_cells(size), 5);
    for (std::size_t at = 0; at < rings.size(); ++at) {
        const auto ring = static_cast<int>(at);
        const auto [first, count] = rings[at];
        builder.start_row();
        for (int index = 0; index < count; ++index) {
            builder.add_cell(ring == 0 ? Point{} : direction((index + 0.5) / count) * (ring + 0.5));
            if (ring > 0) {
                const Ring inner = rings[at - 1];
                const int next = (index + 1) % count;
                builder.add_side(inner.first + index / (count / inner.count), arc(ring, index, count),
                                 Leads::rootward);
                builder.add_side(first + next, spoke(ring, next, count),
                                 next != 0 ? Leads::rootward : Leads::elsewhere);
                builder.add_side(first + (index + count - 1) % count, spoke(ring, index, count));
            }
            if (ring == size.rings) {
                builder.add_side(outside, arc(ring + 1, index, count));
                continue;
            }
            const Ring outer = rings[at + 1];
            const int split = outer.count / count;
            for (int child = index * split; child < (index + 1) * split; ++child) {
                builder.add_side(outer.first + child, arc(ring + 1, child, outer.count));
            }
        }
    }
    return std::move(builder).finish();
}

Size circle_extent(GridSize size) {
    return {2.0 * (size.rings + 1), 2.0 * (size.rings + 1)};
}

}  // namespace

const Shape circle{.name = "circle",
                   .make = make_circle,
                   .extent = circle_extent,
                   .cells = circle_cells,
                   .counts_rings = true,
                   .usual_entrance = Entrance::centre};

}  // namespace mazepress
