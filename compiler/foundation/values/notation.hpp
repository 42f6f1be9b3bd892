#pragma once

#include <string_view>

namespace mazepress {

/// What a region means by the signs that regions use differently.
struct Notation {
    /// This decides only a number that could be read both ways, such as 1,500. 0,5 and 0.5 are always a half.
    char decimal_mark = '.';
    /// The currency that a cent is a hundredth of. If it is "£", a pound is money, and otherwise a weight.
    std::string_view currency = "£";
};

}  // namespace mazepress
