#include <algorithm>
#include <charconv>
#include <utility>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/shifted_text.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/roster/workbook/archive.hpp"
#include "compiler/readers/roster/workbook/cell_reader.hpp"

namespace mazepress {
namespace {

/// `alignment` is the workbook's word for where the run stands.
std::string aligned(const std::string& run, std::string_view alignment) {
    if (alignment == "superscript") return as_superscript(run);
    return alignment == "subscript" ? as_subscript(run) : run;
}

}  // namespace

RichText rich_text_in(pugi::xml_node string) {
    // The readings printed above Japanese names are in elements of their own, and so are left out.
    RichText rich{unescaped(child(string, "t").child_value())};
    std::string stretch;
    std::string_view alignment;
    for (const pugi::xml_node run : children(string, "r")) {
        const pugi::xml_node font = child(run, "rPr");
        const std::string_view own = child(font, "vertAlign").attribute("val").value();
        if (own != alignment) rich.text += aligned(std::exchange(stretch, ""), std::exchange(alignment, own));
        stretch += unescaped(child(run, "t").child_value());
        rich.is_struck |= strikes_through(font);
    }
    rich.text += aligned(stretch, alignment);
    return rich;
}

bool strikes_through(pugi::xml_node font) {
    const pugi::xml_node strike = child(font, "strike");
    return strike && strike.attribute("val").as_bool(true);
}

std::string unescaped(std::string_view text) {
    constexpr std::size_t length = std::string_view("_x000D_").size();
    constexpr int hexadecimal = 16;
    if (!has_part(text, "_x")) return std::string(text);
    std::u16string units;
    while (!text.empty()) {
        std::uint16_t unit = 0;
        const bool is_escape =
            text.size() >= length && text.starts_with("_x") && text[length - 1] == '_' &&
            std::from_chars(&text[2], &text[length - 1], unit, hexadecimal).ptr == &text[length - 1];
        const std::size_t taken = is_escape ? length : std::min(text.find("_x", 1), text.size());
        // Word's own line break is a vertical tab.
        if (is_escape && unit < ' ') unit = unit == u'\n' || unit == u'\v' ? u'\n' : u' ';
        units += is_escape ? std::u16string(1, unit) : to_utf16(text.substr(0, taken));
        text.remove_prefix(taken);
    }
    return to_utf8(units);
}

}  // namespace mazepress
