#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

/// The text that replaces `{name}` in a pattern. The name is in canonical() form.
struct Blank {
    std::string_view name;
    std::string_view text;
};

/// Replaces each `{name}`, typed in any letter case. Other braces stay, as do any in the text that is put in.
std::string fill_in(std::string_view pattern, std::span<const Blank> blanks);

inline std::string fill_in(std::string_view pattern, std::initializer_list<Blank> blanks) {
    return fill_in(pattern, std::span(blanks));
}

bool has_blank(std::string_view pattern, std::string_view name);

/// True if the pattern has {name}, {first_name} or {last_name}.
bool has_pupil_blank(std::string_view pattern);

/// The blanks that a title or instructions can have. Their text differs from maze to maze.
inline constexpr auto maze_blanks = std::to_array<std::string_view>(
    {"n", "name", "first_name", "last_name", "word", "group", "week", "date"});
bool has_maze_blank(std::string_view pattern);

/// The canonical() names of the pattern's blanks. Mathematics, such as {1, 2} or { x }, is not a blank.
std::vector<std::string> blanks_in(std::string_view pattern);

}  // namespace mazepress
