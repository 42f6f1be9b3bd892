#pragma once

#include "core/geometry/path.hpp"

namespace mazepress {

/// A place beside a line.
struct Bank {
    Point at;
    Point out;  ///< The unit vector away from the line.
};

/// Places about `pitch` apart, all round the shape that the lines make when they are drawn `2 * reach` wide.
/// With a reach of 0, they lie on the lines themselves.
std::vector<Bank> banks_of(const Path& lines, double reach, double pitch);

}  // namespace mazepress
