#pragma once

#include <optional>

#include "compiler/foundation/diagnostics/source.hpp"
#include "compiler/graphics/bitmaps/bitmap.hpp"

namespace mazepress {

/// A PNG or a JPEG, told by its first bytes, or none if it is neither. Throws a Problem at `named_at` if it
/// is damaged or past a limit.
std::optional<Bitmap> read_bitmap(std::string_view bytes, const std::string& name, Position named_at);

/// The same, but with the pixels that outlines are cut from: those of decode_png() and decode_jpeg().
std::optional<Bitmap> read_outline_bitmap(std::string_view bytes, const std::string& name, Position named_at);

bool is_jpeg(std::string_view bytes);

}  // namespace mazepress
