#pragma once

#include <string_view>

namespace mazepress {

/// What a region means by the signs that regions use differently.
struct Notation {
    /// It decides only what could be either, such as 1,500. Everywhere 0,5 and 0.5 are a half.
    char decimal_mark = '.';
    /// What a cent is a hundredth of. If it is "£" then a pound is money, and otherwise a weight.
    std::string_view currency = "£";
};

inline char decimal_mark_in(std::string_view language) {
    return language == "en" || language == "ar" ? '.' : ',';
}

}  // namespace mazepress
