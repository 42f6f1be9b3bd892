#pragma once

#include "compiler/model/manifest/look.hpp"

namespace mazepress {

/// How large a picture may be drawn in a scene, so that a snail never dwarfs a volcano. Both are for its
/// longer side, in millimetres of a Letter page.
struct Stature {
    double least;
    double most;

    /// True for a set piece, which is too fine to stand among the small things.
    bool is_grand() const { return least > 20; }
};

Stature stature_of(const PictureName& picture);

}  // namespace mazepress
