#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text is UTF-8 throughout the compiler. ICU does the work here.
namespace mazepress {

struct Decoded {
    std::string text;  ///< Up to the first fault, if there is one. Without any byte-order mark.
    bool complete;
};

/// Reads the character at `offset` and moves past it. Negative where the bytes are not UTF-8.
std::int32_t next_character(std::string_view text, std::size_t& offset);

bool is_known_encoding(const std::string& name);

/// A byte-order mark names the encoding. Without one it is `encoding`, which must be known.
Decoded decode(std::string_view bytes, const std::string& encoding = "UTF-8");

bool is_valid_utf8(std::string_view text);

/// Bytes that are not UTF-8 become U+FFFD.
std::u16string to_utf16(std::string_view text);
std::string to_utf8(std::u16string_view text);

std::string to_nfc(std::string_view text);
std::string fold_case(std::string_view text);
std::string in_capitals(std::string_view text);

/// True if it has a capital and no small letter.
bool is_in_capitals(std::string_view text);

/// Only its letters and digits, case-folded and without their accents: "École (2)" is "ecole2".
std::string bare_letters(std::string_view text);

/// Trims the ends, and turns each run of any kind of white space into one space.
std::string single_spaced(std::string_view text);

std::size_t count_characters(std::string_view text);

/// What a reader would call the characters: a letter stays with its accents.
std::vector<std::string> graphemes(std::string_view text);

/// The offsets at which a new line may start, by the Unicode line breaking rules, and then the text's size.
/// A soft hyphen gives none, as nothing would show the break.
std::vector<std::size_t> line_starts(std::string_view text);

/// The first letter or digit of a name that is not empty, as a capital.
std::string initial_of(std::string_view name);

/// The letters, but for capitals, that are within a few places in Unicode of the one that this text starts
/// with, and in its script.
std::vector<std::string> letters_near(std::string_view letter);

/// True for a character that leaves no mark of its own, or that could be taken for an ordinary space.
bool is_unseen(char32_t character);

bool has_right_to_left(std::string_view text);
std::string without_direction_marks(std::string_view text);

/// So wrapped, if it has to be, that its direction and its direction marks affect no text round it.
std::string isolated(std::string_view text);

/// The offset of the first control character other than a tab or line feed.
std::optional<std::size_t> find_control(std::string_view text);

/// Such as "U+1F600 GRINNING FACE".
std::string describe_character(char32_t character);

/// Spells out whatever could move a terminal's cursor or reorder its line.
std::string printable(std::string_view text);

/// In terminal columns.
std::size_t display_width(std::string_view text);

}  // namespace mazepress
