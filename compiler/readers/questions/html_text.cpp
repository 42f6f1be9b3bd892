#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <span>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/shifted_text.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/questions/cell_text.hpp"

namespace mazepress {
namespace {

bool parts_words(GumboTag tag) {
    constexpr auto tags = std::to_array(
        {GUMBO_TAG_BR, GUMBO_TAG_DIV, GUMBO_TAG_P, GUMBO_TAG_LI, GUMBO_TAG_TD, GUMBO_TAG_TH, GUMBO_TAG_HR});
    return std::ranges::count(tags, tag) > 0;
}

ShownText shown_by(const GumboNode& node) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) return {node.v.text.text};
    if (node.type != GUMBO_NODE_ELEMENT) return {};
    const GumboElement& element = node.v.element;
    if (element.tag == GUMBO_TAG_STYLE || element.tag == GUMBO_TAG_SCRIPT) return {};
    ShownText shown{"", element.tag == GUMBO_TAG_IMG};
    for (const void* child : std::span(element.children.data, element.children.length)) {
        const ShownText part = shown_by(*static_cast<const GumboNode*>(child));
        shown.text += part.text;
        shown.has_picture |= part.has_picture;
    }
    if (element.tag == GUMBO_TAG_SUP) shown.text = as_superscript(shown.text);
    if (element.tag == GUMBO_TAG_SUB) shown.text = as_subscript(shown.text);
    if (parts_words(element.tag)) shown.text = " " + shown.text + " ";
    return shown;
}

/// True if a tag is closed after some text, a picture has its source, or a line break touches a word.
bool uses_tags(const std::string& typed) {
    const std::string text = fold_case(typed);
    for (std::size_t close = 0; (close = text.find("</", close + 1)) != std::string::npos;) {
        const std::string name = text.substr(close + 2, text.find('>', close) - close - 2);
        const std::size_t open = std::min(text.find("<" + name + ">"), text.find("<" + name + " "));
        if (open < close && gumbo_tag_enum(name.c_str()) != GUMBO_TAG_UNKNOWN) return true;
    }
    const std::size_t line_break = text.find("<br");
    return (line_break != std::string::npos && line_break > 0 && text[line_break - 1] != ' ') ||
           (has_part(text, "<img ") && has_part(text, "src="));
}

}  // namespace

ShownText shown_html(const std::string& html) {
    const auto destroy = [](GumboOutput* output) { gumbo_destroy_output(&kGumboDefaultOptions, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(gumbo_parse(html.c_str()), destroy);
    ShownText shown = shown_by(*parsed->root);
    shown.text = to_nfc(single_spaced(shown.text));
    return shown;
}

ShownText shown_if_html(const std::string& text) {
    if (uses_tags(text)) return shown_html(text);
    if (text.find(';', text.find('&')) == std::string::npos) return {text};
    std::string codes_only;
    for (const char sign : text) codes_only += sign == '<' ? "&lt;" : std::string(1, sign);
    return shown_html(codes_only);
}

}  // namespace mazepress
