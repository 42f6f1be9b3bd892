#include "compiler/readers/svg/svg_file.hpp"

#include "compiler/readers/svg/scanner.hpp"
#include "compiler/readers/svg/viewport.hpp"

namespace mazepress {
namespace {

std::string_view address_in(std::string_view link) {
    return unquoted(link.starts_with("url(") ? inside_brackets(link) : link);
}

}  // namespace

SvgFile::SvgFile(std::string_view bytes, SvgReading& shared)
    : reading(shared), nodes_(parse_xml(bytes, shared)), styles_(shared) {
    if (root().tag != "svg") reading.fail("not-an-svg"_msg);
    for (const XmlNode& node : nodes_) {
        if (!node["id"].empty()) by_id_.emplace(node["id"], &node);
        if (node.tag.empty() && node.parent->tag == "style") styles_.add(node.text);
    }
}

std::optional<Box> SvgFile::view() const {
    const auto side = [&](const char* name) { return parse_svg_length(root()[name], 0).value_or(0); };
    const Box view = view_box_of(root()).value_or(Box{0, 0, side("width"), side("height")});
    return view.width() > 0 && view.height() > 0 ? std::optional(view) : std::nullopt;
}

SvgStyle SvgFile::style_at(const XmlNode& element, Size viewport) {
    return restyled(element.parent ? style_at(*element.parent, viewport) : SvgStyle{}, properties_of(element),
                    viewport, reading);
}

const XmlNode* SvgFile::find(std::string_view link) const {
    const std::string_view address = address_in(link);
    const auto found = address.starts_with('#') ? by_id_.find(address.substr(1)) : by_id_.end();
    return found == by_id_.end() ? nullptr : found->second;
}

const XmlNode* SvgFile::target_of(std::string_view link) {
    if (link.empty() || link == "none") return nullptr;
    reading.count(link);
    const XmlNode* target = find(link);
    if (!target && has_part(link, "(") && !link.starts_with("url(")) {
        reading.omit_shape("quoted"_msg(link));
    } else if (!target) {
        reading.omit_shape(address_in(link).starts_with('#') ? "svg-links-to-missing-parts"_msg
                                                             : "svg-links-to-files"_msg);
    }
    return target;
}

XmlNode SvgFile::with_templates(const XmlNode& element) {
    XmlNode whole{element.tag};
    std::size_t depth = 0;
    for (const XmlNode* next = &element; next; next = target_of(next->link())) {
        reading.check_depth(++depth);
        for (const auto& attribute : next->attributes) {
            reading.count(attribute.second);
            whole.attributes.insert(attribute);
        }
        if (whole.children.empty()) whole.children = next->children;
    }
    reading.count(whole.children.size());
    return whole;
}

Transform SvgFile::transform_in(std::string_view text) {
    const std::optional<Transform> transform = parse_svg_transform(text);
    if (!transform) reading.omit_shape("svg-transform"_msg(text));
    return transform.value_or(Transform{});
}

}  // namespace mazepress
