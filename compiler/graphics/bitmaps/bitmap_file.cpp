#include "compiler/graphics/bitmaps/bitmap_file.hpp"

namespace mazepress {
namespace {

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

}  // namespace

bool is_jpeg(std::string_view bytes) {
    return bytes.starts_with("\xFF\xD8");
}

std::optional<Bitmap> read_bitmap(std::string_view bytes, const std::string& name, Position named_at) {
    if (is_png(bytes)) return read_png(bytes, name, named_at);
    if (is_jpeg(bytes)) return read_jpeg(bytes, name, named_at);
    return std::nullopt;
}

std::optional<Bitmap> read_outline_bitmap(std::string_view bytes, const std::string& name,
                                          Position named_at) {
    if (is_png(bytes)) return bitmap_of(decode_png(bytes, name, named_at));
    if (is_jpeg(bytes)) return bitmap_of(decode_jpeg(bytes, name, named_at));
    return std::nullopt;
}

}  // namespace mazepress
