#pragma once

#include <algorithm>
#include <vector>

#include "core/geometry/mask.hpp"

namespace mazepress {

enum class Touching { at_sides, at_corners_too };

/// The connected areas of one shade in a mask.
class Blots {
public:
    struct Run {
        int y;
        int first;
        int end;
        // Of its whole blot:
        std::size_t area = 0;
        bool meets_edge = false;
    };

    Blots(const Mask& mask, std::uint8_t shade, Touching touching);

    const std::vector<Run>& runs() const { return runs_; }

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
