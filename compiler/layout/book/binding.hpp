#pragma once

#include "compiler/manifest/manifest.hpp"

namespace mazepress {

/// Pages count from 0, and the first is a right-hand page.
inline bool is_recto(std::size_t page) {
    return page % 2 == 0;
}

/// True if left- and right-hand pages mirror each other.
bool has_facing_pages(const Pack& pack, const Sheet& sheet);

/// The margins of a right-hand page in a file of `pages`, with the gutter added and the printer's least
/// applied.
Margins bound_margins(const Pack& pack, const Sheet& sheet, std::size_t pages);

/// What the margins leave of one page.
Box content_box(const Pack& pack, const Sheet& sheet, std::size_t page, std::size_t pages);

}  // namespace mazepress
