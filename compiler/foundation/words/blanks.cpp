#include "compiler/foundation/words/blanks.hpp"

#include <algorithm>

#include "compiler/foundation/words/words.hpp"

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
    return pattern.find('{') != std::string_view::npos &&
           fill_in(pattern, {{name, ""}}).size() != pattern.size();
}

bool has_pupil_blank(std::string_view pattern) {
    return has_blank(pattern, "name") || has_blank(pattern, "first_name") || has_blank(pattern, "last_name");
}

bool has_maze_blank(std::string_view pattern) {
    return std::ranges::any_of(maze_blanks, [&](std::string_view name) { return has_blank(pattern, name); });
}

std::vector<std::string> blanks_in(std::string_view pattern) {
    std::vector<std::string> names;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos;
         open = pattern.find('{', open + 1)) {
        const std::size_t close = pattern.find_first_of("{},|=<>+*/", open + 1);
        if (close == std::string_view::npos || pattern[close] != '}') continue;
        const std::string_view inside = pattern.substr(open + 1, close - open - 1);
        const bool has_letter = inside.find_first_not_of("0123456789.-_ ") != std::string_view::npos;
        if (has_letter && trimmed(inside) == inside) names.push_back(canonical(inside));
    }
    return names;
}

}  // namespace mazepress
