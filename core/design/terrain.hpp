#pragma once

#include <cstdint>
#include <vector>

#include "core/grid/flow.hpp"
#include "core/grid/grid.hpp"

namespace mazepress {

/// A grid as a designer sees it, in whole numbers. The grid must outlive it.
class Terrain {
public:
    /// Lengths are in this many parts of a cell.
    static constexpr std::int64_t cell = 64;

    explicit Terrain(const Grid& grid);

    const Grid& grid() const { return grid_; }
    /// The side of a square grid that has as many cells, rounded down.
    int side() const { return side_; }
    bool is_on_rim(CellId at) const { return places_[at].is_on_rim; }
    /// The grid's box is cut three by three. This is the bit of the cell's ninth, or 0 if it is astride two.
    unsigned ninth(CellId at) const { return places_[at].ninth; }
    /// How many ninths hold at least a twentieth of the cells.
    int ninths() const { return ninths_; }
    /// The percentage of the cells that are on the rim.
    int rim_percent() const { return rim_percent_; }

    /// True if the grid follows a texture or a picture.
    bool flows() const { return !passages_.empty(); }
    /// How likely a step over this edge is, in proportion. It is 1 unless the grid flows.
    std::uint32_t ease(EdgeId edge) const { return flows() ? passages_[edge].ease : 1; }
    bool is_in_background(CellId at) const { return flows() && grid_.flow->is_in_background[at]; }
    /// The percentage of the cells that are in the background of a picture.
    int background_percent() const { return background_percent_; }

    std::int64_t squared_distance(CellId one, CellId other) const {
        const Offset apart = offset(one, other);
        return apart.x * apart.x + apart.y * apart.y;
    }
    /// True if the way bends by less than 45 degrees at `at`. `from` may be `outside`.
    bool goes_straight(CellId from, CellId at, CellId to) const {
        if (from == outside) return false;
        const Offset in = offset(from, at);
        const Offset out = offset(at, to);
        return in.x * out.x + in.y * out.y > std::abs(in.x * out.y - in.y * out.x);
    }

private:
    struct Place {
        std::int32_t x;
        std::int32_t y;
        std::uint16_t ninth;
        bool is_on_rim;
    };
    struct Offset {
        std::int64_t x;
        std::int64_t y;
    };

    Offset offset(CellId from, CellId to) const {
        return {places_[to].x - places_[from].x, places_[to].y - places_[from].y};
    }

    const Grid& grid_;
    std::span<const Flow::Passage> passages_;
    std::vector<Place> places_;
    int background_percent_ = 0;
    int ninths_ = 0;
    int rim_percent_ = 0;
    int side_ = 0;
};

/// Converts a length in cells to the nearest whole number of a Terrain's parts.
inline std::int32_t in_parts(double cells) {
    return static_cast<std::int32_t>(std::floor(cells * Terrain::cell + 0.5));
}

/// The square root, rounded down.
int whole_root(std::uint64_t number);

}  // namespace mazepress
