#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/geometry/geometry.hpp"

namespace mazepress {

/// As a viewer shows it, cropped and turned. In millimetres.
struct ForeignPage {
    Size size;
    std::optional<Box> trim{};
};

/// A user's own PDF, and what a printer would want to know of it. Pages count from 1, and each is the first
/// that has the thing.
struct ForeignPdf {
    std::string name;
    std::string bytes;
    std::vector<ForeignPage> pages{};
    std::set<std::string> unembedded_fonts{};
    std::optional<std::size_t> page_in_colour{};
    std::optional<std::size_t> page_with_transparency{};
    std::optional<std::size_t> page_with_annotations{};  ///< Other than links.
    bool has_hidden_layers = false;
    bool suits_pdf_x = true;  ///< It has only device grey and CMYK, and no transparency group.
};

}  // namespace mazepress
