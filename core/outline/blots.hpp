#pragma once

#include <algorithm>
#include <vector>

#include "core/geometry/mask.hpp"

namespace mazepress {

enum class Touching { at_sides, at_corners_too };

/// The connected areas of one shade in a mask.
class Blots {
public:
    /// The pixels of one row from `first` up to `end`.
    struct Run {
        int y;
        int first;
        int end;
        std::size_t area = 0;     ///< The size of its whole blot, in pixels.
        bool meets_edge = false;  ///< Its blot reaches the edge of the mask.
    };

    Blots(const Mask& mask, std::uint8_t shade, Touching touching);

    const std::vector<Run>& runs() const { return runs_; }

    /// Paints in `shade` each run that is `wanted`.
    template <class Wanted>
    void repaint(Mask& mask, std::uint8_t shade, Wanted wanted) const {
        for (const Run& run : runs_) {
            if (wanted(run))
                std::fill_n(mask.ink.data() + mask.index(run.first, run.y), run.end - run.first, shade);
        }
    }

private:
    std::vector<Run> runs_;
};

}  // namespace mazepress
