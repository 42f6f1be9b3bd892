#pragma once

#include <string>
#include <vector>

namespace mazepress {

/// Whole numbers in a row, with both ends included.
struct Span {
    int first;
    int last;
};

/// "3", "10-20" or "1, 4-6". Empty for anything else.
std::vector<Span> spans_in(std::string text);

/// "1,4-6", for numbers that rise.
std::string as_spans(const std::vector<std::size_t>& numbers);

}  // namespace mazepress
