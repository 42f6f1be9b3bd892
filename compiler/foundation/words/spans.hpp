#pragma once

#include <string>
#include <vector>

namespace mazepress {

/// Whole numbers in a row, with both ends included.
struct Span {
    int first;
    int last;
};

/// Reads "3", "10-20" or "1, 4-6". Empty for any other text. A span may run backwards, as "6-4" does.
std::vector<Span> spans_in(std::string text);

/// Writes rising numbers in short: 1, 4, 5 and 6 give "1,4-6".
std::string as_spans(const std::vector<std::size_t>& numbers);

}  // namespace mazepress
