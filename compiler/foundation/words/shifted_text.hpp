#pragma once

#include <string>
#include <string_view>

// Superscripts and subscripts as plain text. Unicode's own characters are used where it has them all, as in
// 5² and H₂O. Otherwise the shift is spelt out, as in 9^(1/2). Spaces at the ends are kept.
namespace mazepress {

/// Text that reads well without being raised, such as the "th" of 4th, comes back as it is.
std::string as_superscript(std::string_view text);
std::string as_subscript(std::string_view text);

}  // namespace mazepress
