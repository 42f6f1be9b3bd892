#include <libexif/exif-data.h>

#include <string>

#include "compiler/foundation/platform/handle.hpp"
#include "compiler/graphics/bitmaps/image.hpp"

namespace mazepress {

Transform ExifOrientation::turn() const {
    const Transform flips{{rows_run_back ? -1.0 : 1.0, 0},
                          {0, last_row_leads ? -1.0 : 1.0},
                          {rows_run_back ? 1.0 : 0.0, last_row_leads ? 1.0 : 0.0}};
    return is_sideways ? Transform{{0, 1}, {1, 0}} * flips : flips;
}

ExifOrientation exif_orientation(std::string_view tags) {
    using namespace std::string_literals;
    const std::string block = "Exif\0\0"s.append(tags);
    const Handle<ExifData, exif_data_unref> exif(exif_data_new_from_data(
        reinterpret_cast<const unsigned char*>(block.data()), static_cast<unsigned>(block.size())));
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (!entry || entry->size < 2) return {};
    // Exif numbers the eight ways from 1, which is upright.
    const int way = exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    if (way > 8) return {};
    return {.is_sideways = way > 4,
            .rows_run_back = way == 2 || way == 3 || way >= 7,
            .last_row_leads = way == 3 || way == 4 || way == 6 || way == 7};
}

Image turned_upright(Image stored, ExifOrientation orientation) {
    if (orientation == ExifOrientation{}) return stored;
    const auto [is_sideways, rows_run_back, last_row_leads] = orientation;
    Image image{is_sideways ? stored.height : stored.width, is_sideways ? stored.width : stored.height, {}};
    image.pixels.reserve(stored.pixels.size());
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const int along = is_sideways ? y : x;
            const int down = is_sideways ? x : y;
            const std::int64_t row = last_row_leads ? stored.height - 1 - down : down;
            image.pixels.push_back(stored.pixels[static_cast<std::size_t>(
                row * stored.width + (rows_run_back ? stored.width - 1 - along : along))]);
        }
    }
    return image;
}

}  // namespace mazepress
