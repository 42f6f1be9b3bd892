#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Matching what people type, and phrasing what we say back.
namespace mazepress {

using Names = std::vector<std::string_view>;

/// The text without the spaces, tabs and line feeds at its ends.
std::string_view trimmed(std::string_view text);

/// The trimmed parts between the separators, as views into `text`. Empty parts are left out.
Names split(std::string_view text, char separator);
Names split(std::string_view text, std::string_view separator);

bool has_part(std::string_view text, std::string_view part);

/// The index of the name that is exactly `word`, or none.
std::optional<std::size_t> place_among(std::span<const std::string_view> names, std::string_view word);

/// The form in which keys and fixed words are compared: lower case, with `_` for spaces and hyphens, and
/// with `colour` for `color`.
std::string canonical(std::string_view word);

/// How many bytes must be inserted, deleted, replaced or swapped with a neighbour to turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// The name that `word` is most likely a misspelling of. None if no name is close.
std::optional<std::string_view> closest(std::string_view word, const Names& names);

/// Joins names as "a, b or c". `last` replaces the "or", and `quote` goes on both sides of each name.
std::string listed(const Names& names, std::string_view last = "or", std::string_view quote = "");

/// Joins items as "a, b, c".
std::string in_a_line(const std::vector<std::string>& items);

/// The text in single quotes, cut short after 60 bytes.
std::string quote(std::string_view text);

/// Writes 100000 as "100,000".
std::string with_commas(std::size_t number);

/// Writes "1 maze" or "2 mazes". The noun's plural must end in a plain s.
std::string counted(std::size_t number, std::string_view noun);

/// The number rounded to `places` decimals, without trailing zeros.
std::string decimal(double number, int places = 2);

}  // namespace mazepress
