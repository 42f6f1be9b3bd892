#include "compiler/words/blanks.hpp"

#include <algorithm>

#include "compiler/words/words.hpp"

namespace mazepress {

std::string fill_in(std::string_view pattern, std::span<const Blank> blanks) {
    std::string text;
    for (std::size_t close = pattern.find('}'); close != std::string_view::npos; close = pattern.find('}')) {
        const std::size_t open = pattern.rfind('{', close);
        const auto blank =
            open == std::string_view::npos
                ? blanks.end()
                : std::ranges::find(blanks, canonical(pattern.substr(open + 1, close - open - 1)),
                                    &Blank::name);
        if (blank == blanks.end()) {
            text += pattern.substr(0, close + 1);
        } else {
            text.append(pattern.substr(0, open)).append(blank->text);
        }
        pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
}

bool has_blank(std::string_view pattern, std::string_view name) {
    return fill_in(pattern, {{name, ""}}).size() != pattern.size();
}

}  // namespace mazepress
