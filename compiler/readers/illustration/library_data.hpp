#pragma once

#include <span>
#include <string_view>

namespace mazepress {

// gather_library.mjs defines these at set-up. Each text has a line for each picture, in one order.

struct LibraryData {
    std::string_view rows;           ///< name|emoji|group|the way that our drawing faces. A dash is none.
    std::string_view colour_shapes;  ///< Our drawing, or the content of an SVG of 32 by 32 units.
    std::string_view colour_notice;
    std::string_view light_font;
    std::string_view regular_font;
};

struct LibraryWords {
    std::string_view language;
    std::string_view rows;  ///< name|keyword|keyword
};

extern const LibraryData library_data;

std::span<const LibraryWords> library_words();

}  // namespace mazepress
