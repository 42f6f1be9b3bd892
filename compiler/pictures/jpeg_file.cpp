#include "compiler/pictures/jpeg_file.hpp"

#include <fmt/format.h>
#include <libexif/exif-data.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

// jpeglib.h needs FILE, which fmt has brought in, and jerror.h needs jpeglib.h.
#include <jerror.h>
#include <jpeglib.h>

#include "compiler/diagnostics/limits.hpp"
#include "compiler/pictures/faults.hpp"
#include "compiler/platform/handle.hpp"

namespace mazepress {
namespace {

[[noreturn]] void throw_jpeg_error(jpeg_common_struct* jpeg) {
    std::array<char, JMSG_LENGTH_MAX> message{};
    jpeg->err->format_message(jpeg, message.data());
    throw std::runtime_error(message.data());
}

/// libjpeg only warns of these, and fills in grey. Its other warnings come from sound cameras too.
void throw_if_pixels_are_lost(jpeg_common_struct* jpeg, int /*level*/) {
    const std::array<int, 4> losses{JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_MUST_RESYNC};
    if (std::ranges::count(losses, jpeg->err->msg_code) > 0) throw_jpeg_error(jpeg);
}

void limit_scans(jpeg_common_struct* jpeg) {
    if (std::cmp_greater(reinterpret_cast<jpeg_decompress_struct*>(jpeg)->input_scan_number,
                         limits::jpeg_scans)) {
        throw std::runtime_error(fmt::format("it has more than the limit of {} scans", limits::jpeg_scans));
    }
}

int orientation_of(const jpeg_decompress_struct& jpeg) {
    for (const jpeg_marker_struct* marker = jpeg.marker_list; marker; marker = marker->next) {
        const Handle<ExifData, exif_data_unref> exif(
            exif_data_new_from_data(marker->data, marker->data_length));
        const ExifEntry* entry =
            exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
        if (entry && entry->size >= 2)
            return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
    }
    return 1;
}

Image read_scanlines(jpeg_decompress_struct& jpeg) {
    const bool has_inks = jpeg.out_color_space == JCS_CMYK;
    if (!has_inks) jpeg.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg);
    const std::size_t width = jpeg.output_width;
    Image image{static_cast<int>(width), static_cast<int>(jpeg.output_height),
                std::vector<Pixel>(width * jpeg.output_height)};
    while (jpeg.output_scanline < jpeg.output_height) {
        auto* row = reinterpret_cast<JSAMPLE*>(&image.pixels[jpeg.output_scanline * width]);
        jpeg_read_scanlines(&jpeg, &row, 1);
    }
    if (!has_inks) return image;
    // Adobe's files hold the light that each ink leaves.
    const auto left_by = [&](int ink) { return jpeg.saw_Adobe_marker ? ink : 255 - ink; };
    for (Pixel& pixel : image.pixels) {
        const auto light = [&](int ink) {
            return static_cast<std::uint8_t>(left_by(ink) * left_by(pixel.alpha) / 255);
        };
        pixel = {light(pixel.red), light(pixel.green), light(pixel.blue), 255};
    }
    return image;
}

/// EXIF numbers the eight ways in which a picture can be stored.
Image turned_upright(Image stored, int orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const bool is_sideways = orientation > 4;
    const bool rows_run_back = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool last_row_leads = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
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

}  // namespace

Image decode_jpeg(std::string_view bytes, const std::string& name, Position named_at) {
    jpeg_error_mgr errors{};
    jpeg_progress_mgr progress{};
    jpeg_decompress_struct jpeg{};
    jpeg.err = jpeg_std_error(&errors);
    errors.error_exit = throw_jpeg_error;
    errors.emit_message = throw_if_pixels_are_lost;
    progress.progress_monitor = limit_scans;
    const Handle<jpeg_decompress_struct, jpeg_destroy_decompress> release(&jpeg);
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    try {
        jpeg_create_decompress(&jpeg);
        jpeg.progress = &progress;
        jpeg_mem_src(&jpeg, data, bytes.size());
        jpeg_save_markers(&jpeg, JPEG_APP0 + 1, 0xFFFF);
        jpeg_read_header(&jpeg, TRUE);
        check_pixel_count(jpeg.image_width, jpeg.image_height, name, named_at);
        const int orientation = orientation_of(jpeg);
        return turned_upright(read_scanlines(jpeg), orientation);
    } catch (const std::runtime_error& failure) {
        throw damaged_picture(name, failure.what(), named_at);
    }
}

}  // namespace mazepress
