#pragma once

#include <cstdint>
#include <set>
#include <string>

namespace mazepress {

/// The TrueType file with its overlapping contours merged, as some presses misprint them. A composite that
/// overlaps becomes a simple glyph. No glyph changes its number or its width. If `only` is not null, all
/// other glyphs are left as they are.
std::string without_overlaps(const std::string& file, const std::set<std::uint32_t>* only);

}  // namespace mazepress
