#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/geometry/path.hpp"

namespace mazepress {

/// A picture as areas of flat colour, with the borders between them. Its longer side is 1, and its middle is
/// at the origin.
struct Mosaic {
    using AreaId = std::uint16_t;
    /// Stands for the paper round the picture, and in its holes.
    static constexpr AreaId paper = std::numeric_limits<AreaId>::max();

    struct Area {
        std::array<std::uint8_t, 3> colour{255, 255, 255};  ///< In sRGB.
        std::vector<Polyline> loops{};                      ///< Its edges, with the area on their right.
        bool is_detail = false;  ///< It is too small for passages of its own, as an eye is.

        bool is_dark() const { return std::ranges::max(colour) <= 90; }
        bool is_dark_detail() const { return is_detail && is_dark(); }
        /// The area within its edge if it is a dark, round detail, and otherwise 0.
        double size_as_an_eye() const;
    };

    /// Borders meet only at their ends. One that meets no other ends where it starts.
    struct Border {
        Polyline points;
        AreaId left;
        AreaId right;
    };

    Size size;
    std::vector<Area> areas{};  ///< The largest comes first.
    std::vector<Border> borders{};
    bool is_picture = true;  ///< False for a blank shape, whose areas have no colour.

    /// A blank shape. The contours have the inside on their right, and lie round the origin.
    static Mosaic blank(std::vector<Polyline> contours);
};

}  // namespace mazepress
