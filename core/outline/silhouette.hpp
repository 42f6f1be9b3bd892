#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/geometry/mask.hpp"

namespace mazepress {

/// The shape that an outline gives a maze: a mask without its specks, cropped to what is left. All its
/// lengths are in pixels, and its positions are measured from its middle.
class Silhouette {
public:
    /// Returns none if the mask has no ink.
    static std::optional<Silhouette> of(const Mask& mask);

    Size size() const { return {1.0 * mask_.width, 1.0 * mask_.height}; }
    /// The distance from its middle to its farthest ink.
    double radius() const { return radius_; }
    bool covers(Point offset) const;

    const Mask& mask() const { return mask_; }
    /// The boxes of the first few specks that were left out.
    const std::vector<Box>& specks() const { return specks_; }

private:
    explicit Silhouette(Mask mask);

    Mask mask_;
    std::vector<Box> specks_;
    double radius_ = 0;
};

/// The silhouette's smooth edges, as closed curves with the inside on their right.
std::vector<Polyline> trace_contours(const Silhouette& silhouette);

/// Inks everything within the outer contour of the largest figure, across any small gaps in its lines.
Mask filled_to_contour(const Mask& drawing);

/// Fills a picture to its contour if it is drawn in thin lines. Returns none if it is solid, holes and all.
std::optional<Mask> filled_if_line_art(const Mask& picture);

}  // namespace mazepress
