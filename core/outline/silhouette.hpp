#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/geometry/path.hpp"

namespace mazepress {

/// A black-and-white picture, row by row.
struct Mask {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> ink{};

    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x);
    }
    bool at(int x, int y) const {
        return x >= 0 && y >= 0 && x < width && y < height && ink[index(x, y)] != 0;
    }
};

/// Fills a closed path by the non-zero rule.
Mask fill(const Path& path);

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

private:
    explicit Silhouette(Mask mask);

    Mask mask_;
    double radius_ = 0;
};

}  // namespace mazepress
