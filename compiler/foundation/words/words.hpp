#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Matching what people type, and phrasing what we say back.
namespace mazepress {

using Names = std::vector<std::string_view>;

std::string_view trimmed(std::string_view text);

/// The parts that are not empty, trimmed.
Names split(std::string_view text, char separator);

/// The same, at a separator of any length.
Names split(std::string_view text, std::string_view separator);

bool has_part(std::string_view text, std::string_view part);

/// None if it is not exactly one of them.
std::optional<std::size_t> place_among(std::span<const std::string_view> names, std::string_view word);

/// The form in which keys and fixed words are compared: lower case, with `_` for spaces and hyphens, and
/// with `colour` for `color`.
std::string canonical(std::string_view word);

/// Insertions, deletions, replacements and swaps of neighbours each count one.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// The name that `word` is most likely a misspelling of.
std::optional<std::string_view> closest(std::string_view word, const Names& names);

/// "a, b or c", with each name between two `quote`s.
std::string listed(const Names& names, std::string_view last = "or", std::string_view quote = "");

/// "a, b, c".
std::string in_a_line(const std::vector<std::string>& items);

/// "did you mean 'a'?" if `word` is close to a name, else "use a, b or c".
std::string suggestion(std::string_view word, const Names& names);

/// In single quotes, cut short if it is long.
std::string quote(std::string_view text);

/// "100,000".
std::string with_commas(std::size_t number);

/// "1 maze", "2 mazes".
std::string counted(std::size_t number, std::string_view noun);

/// To at most `places` decimals, without trailing zeros.
std::string decimal(double number, int places = 2);

}  // namespace mazepress
