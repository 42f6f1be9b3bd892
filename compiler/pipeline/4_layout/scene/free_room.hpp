#pragma once

#include "core/geometry/mask.hpp"

namespace mazepress {

/// Which parts of a picture nothing stands on yet, to the nearest millimetre or two.
class FreeRoom {
public:
    explicit FreeRoom(const Box& picture);

    void take(const Box& box);
    /// Takes the inside of a closed path.
    void take(const Path& area);
    /// False too for a box that is not wholly in the picture.
    bool is_free(const Box& box) const;

private:
    /// The pixels that the box touches, with the right and bottom ones left out.
    std::array<int, 4> pixels_of(const Box& box) const;

    Box picture_;
    PixelFrame frame_;
    Mask taken_;
};

}  // namespace mazepress
