#pragma once

#include "compiler/graphics/document/document.hpp"

namespace mazepress {

/// How a path is painted.
enum class PathUse { stroke, fill_non_zero, fill_even_odd };

inline PathUse use_of(const Area& filled) {
    return filled.winding == Winding::even_odd ? PathUse::fill_even_odd : PathUse::fill_non_zero;
}

/// What a PDF stores apart from its pages. Each list is in order of first use, so that the file does not
/// depend on addresses or on the threads' timing.
struct Census {
    struct RepeatedPath {
        const Path* path;
        PathUse use;
        double reach;  ///< How far its ink may stand from it, in its own units.
    };

    std::vector<RepeatedPath> paths;
    std::vector<const Drawing*> groups;  ///< Only the groups that are used more than once.
    std::vector<const Bitmap*> images;
    std::vector<const Run*> runs;
    std::vector<const ForeignPdf*> inlaid;
};

Census take_census(const Document& document);

}  // namespace mazepress
