#pragma once

#include "compiler/readers/svg/svg_style.hpp"

namespace mazepress {

/// An SVG's elements, with their styles and the links between them.
class SvgFile {
public:
    /// Throws a Problem if the bytes are damaged, past a limit, or not an SVG.
    SvgFile(std::string_view bytes, SvgReading& shared);

    const XmlNode& root() const { return nodes_.front(); }
    /// Its `viewBox`, or else its size. None if it has neither.
    std::optional<Box> view() const;

    const Properties& properties_of(const XmlNode& element) { return styles_.properties_of(element); }
    /// The style that the element inherits from where it stands in the file, whatever uses it.
    SvgStyle style_at(const XmlNode& element, Size viewport);

    /// The element that `#id` or `url(#id)` names. Null if it is not in this file.
    const XmlNode* find(std::string_view link) const;
    /// Does what find() does, and records a broken link as an omission. An empty one or `none` is no link.
    const XmlNode* target_of(std::string_view link);

    /// A gradient or a pattern, with the attributes and children that it takes from those that it links to.
    XmlNode with_templates(const XmlNode& element);

    /// Reads a transform. One that cannot be read is recorded as an omission, and gives the identity.
    Transform transform_in(std::string_view text);

    SvgReading& reading;

private:
    std::deque<XmlNode> nodes_;
    std::map<std::string_view, const XmlNode*> by_id_;
    StyleSheet styles_;
};

}  // namespace mazepress
