#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/geometry/geometry.hpp"

namespace mazepress {

/// A page as a viewer shows it, cropped and turned. Lengths are in millimetres.
struct ForeignPage {
    Size size;
    std::optional<Box> trim{};
};

/// A user's own PDF, and what a printer would want to know of it. Each `page_` member is the first such page,
/// counted from 1.
struct ForeignPdf {
    std::string name;
    std::string bytes;
    std::vector<ForeignPage> pages{};
    std::set<std::string> unembedded_fonts{};
    std::optional<std::size_t> page_in_colour{};
    std::optional<std::size_t> page_with_transparency{};
    std::optional<std::size_t> page_with_annotations{};  ///< Links do not count.
    bool has_hidden_layers = false;
    bool suits_pdf_x = true;  ///< It has only device grey and CMYK, and no transparency group.
};

}  // namespace mazepress
