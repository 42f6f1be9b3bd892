#pragma once

#include "compiler/readers/svg/svg_style.hpp"

namespace mazepress {

/// An SVG's elements, with their styles and the links between them.
class SvgFile {
public:
    SvgFile(std::string_view bytes, SvgReading& shared);

    const XmlNode& root() const { return nodes_.front(); }
    /// Its `viewBox`, or else its size. None if it has neither.
    std::optional<Box> view() const;

    const Properties& properties_of(const XmlNode& element) { return styles_.properties_of(element); }
    /// What the element has where it stands in the file, whoever uses it.
    SvgStyle style_at(const XmlNode& element, Size viewport);

    /// What `#id` or `url(#id)` names. Null if it is not in this file.
    const XmlNode* find(std::string_view link) const;
    /// The same, but it notes a link that leads nowhere. An empty one or `none` is no link.
    const XmlNode* target_of(std::string_view link);

    /// A gradient or a pattern, with the attributes and children that it takes from those that it links to.
    XmlNode with_templates(const XmlNode& element);

    /// The identity, and noted, if it cannot be read.
    Transform transform_in(std::string_view text);

    SvgReading& reading;

private:
    std::deque<XmlNode> nodes_;
    std::map<std::string_view, const XmlNode*> by_id_;
    StyleSheet styles_;
};

}  // namespace mazepress
