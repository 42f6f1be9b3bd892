#pragma once

#include <pugixml.hpp>
#include <string>

namespace mazepress {

struct RichText {
    std::string text;
    bool is_struck = false;
};

/// A workbook's string, which may be in runs of different type. Its superscripts and subscripts are kept.
RichText rich_text_in(pugi::xml_node string);

/// True if a font, or a run's properties, put a line through the text.
bool strikes_through(pugi::xml_node font);

/// Undoes the _x000D_ by which a workbook spells characters that XML cannot hold.
std::string unescaped(std::string_view text);

}  // namespace mazepress
