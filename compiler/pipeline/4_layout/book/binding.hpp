#pragma once

#include "compiler/graphics/document/document.hpp"
#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

/// True for the front of a leaf. Pages count from 0.
inline bool is_recto(std::size_t page) {
    return page % 2 == 0;
}

/// True for the right-hand page of a spread.
inline bool lies_on_the_right(const Pack& pack, std::size_t page) {
    return is_recto(page) != pack.is_bound_on_the_right();
}

/// The bleed of a pack that has no printer.
inline constexpr double usual_bleed = 0.125 * inch;

Bleed bleed_of(const Pack& pack, std::size_t page);

/// True if left- and right-hand pages mirror each other.
bool has_facing_pages(const Pack& pack, const Sheet& sheet);

/// True if the sheet's pages are set as a book's are, not as loose sheets.
inline bool is_book_page(const Pack& pack, const Sheet& sheet) {
    return pack.running_heads || has_facing_pages(pack, sheet);
}

/// The margins of a right-hand page in a file of `pages`, with the gutter added and the printer's least
/// applied.
Margins bound_margins(const Pack& pack, const Sheet& sheet, std::size_t pages);

/// What the margins leave of one page.
Box content_box(const Pack& pack, const Sheet& sheet, std::size_t page, std::size_t pages);

}  // namespace mazepress
