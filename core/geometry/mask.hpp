#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "core/geometry/path.hpp"

namespace mazepress {

/// A black-and-white picture, row by row. Ink is 1 and paper is 0.
struct Mask {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> ink{};

    static Mask blank(int width, int height) {
        return {
            width, height,
            std::vector<std::uint8_t>(static_cast<std::size_t>(width) * static_cast<std::size_t>(height))};
    }
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
    }
    /// One row of pixels as text, because the standard library searches text fastest.
    std::string_view row(int y) const {
        return {reinterpret_cast<const char*>(ink.data()) + index(0, y), static_cast<std::size_t>(width)};
    }
    /// Whether a pixel is inked. Everything beyond the edges is paper.
    bool at(int x, int y) const {
        return x >= 0 && y >= 0 && x < width && y < height && ink[index(x, y)] != 0;
    }
};

enum class Winding { non_zero, even_odd };

/// Where a mask's pixels lie on a drawing.
struct PixelFrame {
    Point corner;
    double scale;  ///< How many pixels make one unit of the drawing.
    int width;
    int height;
};

/// Calls `visit(y, first, end)` for each run of pixels whose centres are inside the polygons.
void scan(const std::vector<Polyline>& polygons, Winding winding, const PixelFrame& frame,
          const std::function<void(int, int, int)>& visit);

/// Fills a closed path by the non-zero rule, with this many pixels on its longer side.
Mask fill(const Path& path, int longer_side = 1000);

}  // namespace mazepress
