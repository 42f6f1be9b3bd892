#pragma once

#include <map>
#include <set>

#include "compiler/graphics/text/font.hpp"

namespace mazepress {

/// The part of a font that a document uses, in the form that PDF embeds. It is all of a font whose licence
/// says so.
struct Subset {
    std::string program;  ///< A TrueType file, or a bare CFF table.
    bool is_cff = false;
    std::string name;  ///< The PostScript name: letters, digits and hyphens only.
    std::map<std::uint32_t, std::uint16_t>
        codes;  ///< For each glyph of the whole font, what selects it in `program`.
};

Subset make_subset(const Font& font, const std::set<std::uint32_t>& glyphs);

}  // namespace mazepress
