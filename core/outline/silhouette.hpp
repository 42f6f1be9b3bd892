#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/geometry/mask.hpp"

namespace mazepress {

/// The shape that an outline gives a maze: a mask without its specks, cropped to what is left.
class Silhouette {
public:
    /// None if the mask has no ink.
    static std::optional<Silhouette> of(const Mask& mask);

    /// In pixels, as all below.
    Size size() const { return {1.0 * mask_.width, 1.0 * mask_.height}; }
    /// From its middle to its farthest ink.
    double radius() const { return radius_; }
    /// `offset` is from its middle.
    bool covers(Point offset) const;

    const Mask& mask() const { return mask_; }
    /// The first few that were left out, from its middle.
    const std::vector<Box>& specks() const { return specks_; }

private:
    explicit Silhouette(Mask mask);

    Mask mask_;
    std::vector<Box> specks_;
    double radius_ = 0;
};

}  // namespace mazepress
