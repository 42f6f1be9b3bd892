#pragma once

#include "compiler/document/document.hpp"

namespace mazepress {

/// Where a page lands in saddle-stitch order.
struct BookletSlot {
    std::size_t side;  ///< The page of the imposed document.
    Point offset;
};

BookletSlot booklet_slot(std::size_t page, std::size_t pages, Size size);

/// Puts the pages, unscaled, two to each side of paper twice as wide. They must be of one size, and a
/// multiple of four.
void impose_booklet(Document& document);

}  // namespace mazepress
