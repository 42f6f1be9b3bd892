#pragma once

#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

struct Blank {
    std::string_view name;
    std::string_view text;
};

/// Replaces each `{name}`, in any letter case. What is put in stays text, and other braces stay as they are.
std::string fill_in(std::string_view pattern, std::span<const Blank> blanks);

inline std::string fill_in(std::string_view pattern, std::initializer_list<Blank> blanks) {
    return fill_in(pattern, std::span(blanks));
}

bool has_blank(std::string_view pattern, std::string_view name);

/// True if it has a pupil's name, or a part of it.
bool has_pupil_blank(std::string_view pattern);

/// All that a title or instructions can have.
inline constexpr auto maze_blanks = std::to_array<std::string_view>(
    {"n", "name", "first_name", "last_name", "word", "group", "week", "date"});

/// True if it has any of those, which differ from maze to maze.
bool has_maze_blank(std::string_view pattern);

/// The words that stand in braces, in canonical form. Any that has a space just inside its braces is left
/// out.
std::vector<std::string> blanks_in(std::string_view pattern);

}  // namespace mazepress
