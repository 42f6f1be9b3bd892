#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "compiler/readers/svg/svg_reading.hpp"

namespace mazepress {

/// An element or, if it has no tag, a run of text.
struct XmlNode {
    std::string tag;  ///< With its prefix, unless that is `svg:`.
    std::map<std::string, std::string, std::less<>> attributes{};
    std::string text{};
    std::vector<const XmlNode*> children{};
    const XmlNode* parent = nullptr;
    const XmlNode* previous = nullptr;  ///< The element before it in its parent.

    /// An attribute's trimmed value. Empty if the element does not have it.
    std::string_view operator[](std::string_view name) const;
    /// Its `href`, with or without a prefix such as `xlink:`. Empty if it has none.
    std::string_view link() const;
};

/// The nodes in the file's order, with the root first. Text is kept only in styles and lettering. Entities
/// are expanded, except those in other files, which are never read. Throws a Problem at damage or a limit.
std::deque<XmlNode> parse_xml(std::string_view bytes, SvgReading& reading);

}  // namespace mazepress
