#pragma once

#include <memory>

#include "compiler/diagnostics/setting.hpp"
#include "compiler/pictures/image.hpp"
#include "core/geometry/units.hpp"

namespace mazepress {

inline constexpr double thinnest_line = 0.3;

/// A family's name, or a file's path.
struct FontChoice {
    std::string name = "Andika";
    bool is_file = false;
    auto operator<=>(const FontChoice&) const = default;
};

struct GatePicture {
    std::string file;  ///< Empty for none.
    std::shared_ptr<const Image>
        image{};  ///< Loaded once the sheet's page, and so the printed size, is known.
};

/// What holds for a whole page. Keys of different sheets share a page only if this agrees.
struct PageStyle {
    Setting<FontChoice> font;
    Setting<FontChoice> heading_font;
    Setting<double> font_size{11 * point};
    bool page_numbers = true;

    const Setting<FontChoice>& font_of_headings() const { return heading_font.given() ? heading_font : font; }
    bool operator==(const PageStyle&) const = default;
};

/// How a sheet is drawn. It decides no maze, but for the heading font of an outline that is text.
struct Look {
    PageStyle style;
    Setting<double> wall;
    Setting<GatePicture> start_image;
    Setting<GatePicture> finish_image;
    bool markers = true;
    bool labels = true;
    bool name_line = true;
    bool stamp = true;
    bool rating = false;

    bool has_pictures() const { return start_image->image || finish_image->image; }
};

}  // namespace mazepress
