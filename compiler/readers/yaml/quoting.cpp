#include <fmt/format.h>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/readers/yaml/tree.hpp"

namespace mazepress {

std::string in_yaml_quotes(std::string_view text) {
    std::string quoted = "\"";
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const std::int32_t character = next_character(text, at);
        if (character == '"' || character == '\\') quoted += '\\';
        if (is_unseen(static_cast<char32_t>(character)) || character == u'·') {
            quoted += character > 0xFFFF ? fmt::format("\\U{:08X}", character)
                                         : fmt::format("\\u{:04X}", character);
        } else {
            quoted += text.substr(start, at - start);
        }
    }
    return quoted + "\"";
}

}  // namespace mazepress
