#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/graphics/text/truetype/glyph_outline.hpp"

// The bytes of a TrueType font's glyphs. Each has a record in the table `glyf`, which the table `loca`
// indexes.
namespace mazepress {

/// The unsigned number of 16 bits at a place in a table, or 0 if that is past the end.
unsigned word_at(std::string_view bytes, std::size_t at);
/// Does nothing if the place is past the end.
void set_word(std::string& bytes, std::size_t at, std::size_t word);

enum class LocaFormat { short_offsets, long_offsets };

/// Each glyph's record, or none at all if the index is damaged.
std::vector<std::string> split_records(std::string_view glyf, std::string_view loca, LocaFormat format);

struct GlyphTables {
    std::string glyf;
    std::string loca;  ///< It has long offsets.
};

GlyphTables join_records(const std::vector<std::string>& records);

/// Clears the flags by which a record says that it overlaps. True if any was set.
bool clear_overlap_flags(std::string& record);

/// The left edge that the record states, in font units.
int stated_left(std::string_view record);

/// How many points a record of the outline holds.
std::size_t count_stored_points(const GlyphOutline& outline);

/// A simple glyph with no hints, and with the bounds of the record that it `replaces`. None if TrueType's
/// numbers are too small for it.
std::optional<std::string> record_of(const GlyphOutline& outline, std::string_view replaces);

}  // namespace mazepress
