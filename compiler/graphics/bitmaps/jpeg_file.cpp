#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <span>
#include <stdexcept>
#include <utility>

#include "compiler/graphics/bitmaps/bitmap_file.hpp"

// jpeglib.h needs FILE, which <cstdio> has brought in, and jerror.h needs jpeglib.h.
#include <jerror.h>
#include <jpeglib.h>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/platform/handle.hpp"
#include "compiler/graphics/bitmaps/colour_profile.hpp"
#include "compiler/graphics/bitmaps/faults.hpp"

namespace mazepress {
namespace {

/// About what a phone's camera uses, so that a photograph keeps its size when it is written again.
constexpr int jpeg_quality = 92;
constexpr int exif_marker = JPEG_APP0 + 1;
constexpr int profile_marker = JPEG_APP0 + 2;
constexpr unsigned longest_marker = 0xFFFF;

[[noreturn]] void throw_jpeg_error(jpeg_common_struct* jpeg) {
    std::array<char, JMSG_LENGTH_MAX> message{};
    jpeg->err->format_message(jpeg, message.data());
    throw std::runtime_error(message.data());
}

/// libjpeg only warns of lost pixels, and fills in grey. Its other warnings also come from sound files.
void throw_if_pixels_are_lost(jpeg_common_struct* jpeg, int /*level*/) {
    const std::array<int, 4> losses{JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_MUST_RESYNC};
    if (std::ranges::count(losses, jpeg->err->msg_code) > 0) throw_jpeg_error(jpeg);
}

void limit_scans(jpeg_common_struct* jpeg) {
    if (std::cmp_greater(reinterpret_cast<jpeg_decompress_struct*>(jpeg)->input_scan_number,
                         limits::jpeg_scans))
        throw std::runtime_error(text_of("jpeg-has-too-many-scans"_msg(limits::jpeg_scans)));
}

void free_profile(JOCTET* profile) {
    std::free(profile);
}

/// Converts to or from the form of Adobe's files, which hold the light that each ink leaves.
InkPixel inverted(InkPixel pixel) {
    for (std::uint8_t& ink : pixel) ink = static_cast<std::uint8_t>(255 - ink);
    return pixel;
}

/// A file whose header has been read. Its picture can be taken once. Throws std::runtime_error at damage.
class JpegReader {
public:
    explicit JpegReader(std::string_view bytes) {
        file.err = jpeg_std_error(&errors_);
        errors_.error_exit = throw_jpeg_error;
        errors_.emit_message = throw_if_pixels_are_lost;
        progress_.progress_monitor = limit_scans;
        jpeg_create_decompress(&file);
        file.progress = &progress_;
        jpeg_mem_src(&file, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        jpeg_save_markers(&file, exif_marker, longest_marker);
        jpeg_save_markers(&file, profile_marker, longest_marker);
        jpeg_read_header(&file, TRUE);
        if (file.jpeg_color_space == JCS_UNKNOWN)
            throw std::runtime_error(text_of("jpeg-of-unknown-colours"_msg));
    }

    Channels channels() const {
        if (file.out_color_space == JCS_CMYK) return Channels::inks;
        return file.out_color_space == JCS_GRAYSCALE ? Channels::grey : Channels::rgb;
    }

    ExifOrientation orientation() const {
        constexpr std::string_view heading{"Exif\0\0", 6};
        for (const jpeg_marker_struct* marker = file.marker_list; marker; marker = marker->next) {
            const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
            if (data.starts_with(heading)) return exif_orientation(data.substr(heading.size()));
        }
        return {};
    }

    /// The ICC profile. Empty if the file has none.
    std::string profile() {
        JOCTET* bytes = nullptr;
        unsigned size = 0;
        jpeg_read_icc_profile(&file, &bytes, &size);
        const Handle<JOCTET, free_profile> release(bytes);
        return {bytes, bytes + size};
    }

    /// libjpeg can give a half, a quarter or an eighth of the size, in far less time and memory.
    void reduce_towards(int longer_side) {
        const auto longer = static_cast<int>(std::max(file.image_width, file.image_height));
        int divisor = DCTSIZE;
        while (divisor > 1 && longer / divisor < longer_side) divisor /= 2;
        file.scale_denom = static_cast<unsigned>(divisor);
    }

    Image pixels() {
        file.out_color_space = JCS_EXT_RGBA;
        return scanlines<Pixel>();
    }

    InkImage inks() {
        InkImage image = scanlines<InkPixel>();
        if (file.saw_Adobe_marker) std::ranges::transform(image.pixels, image.pixels.begin(), inverted);
        return image;
    }

    jpeg_decompress_struct file{};

private:
    template <class Dot>
    PixelGrid<Dot> scanlines() {
        jpeg_start_decompress(&file);
        const std::size_t width = file.output_width;
        PixelGrid<Dot> image{static_cast<int>(width), static_cast<int>(file.output_height),
                             std::vector<Dot>(width * file.output_height)};
        while (file.output_scanline < file.output_height) {
            auto* row = reinterpret_cast<JSAMPLE*>(&image.pixels[file.output_scanline * width]);
            jpeg_read_scanlines(&file, &row, 1);
        }
        jpeg_abort_decompress(&file);  // This frees a progressive file's large buffers at once.
        return image;
    }

    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    Handle<jpeg_decompress_struct, jpeg_destroy_decompress> release_{&file};
};

/// Writes one baseline file. libjpeg's own way of writing to memory would leak its buffer at an error.
class JpegWriter {
public:
    JpegWriter() {
        file_.err = jpeg_std_error(&errors_);
        errors_.error_exit = throw_jpeg_error;
        errors_.emit_message = throw_if_pixels_are_lost;
        jpeg_create_compress(&file_);
        file_.client_data = this;
        file_.dest = &destination_;
        destination_.init_destination = [](jpeg_compress_struct* file) { grow(file); };
        destination_.empty_output_buffer = grow;
        destination_.term_destination = [](jpeg_compress_struct*) {};
    }

    /// Copies the picture without loss, leaving out tags, comments, thumbnails and whatever follows its end.
    std::string copy(jpeg_decompress_struct& original) && {
        jvirt_barray_ptr* coefficients = jpeg_read_coefficients(&original);
        jpeg_copy_critical_parameters(&original, &file_);
        file_.optimize_coding = TRUE;
        jpeg_write_coefficients(&file_, coefficients);
        return finish();
    }

    std::string encode(const Image& image, Channels channels, const jpeg_decompress_struct& model) && {
        describe(image.width, image.height, JCS_EXT_RGBA,
                 channels == Channels::grey ? JCS_GRAYSCALE : JCS_YCbCr);
        // Colour is kept as finely as the model has it.
        if (channels == Channels::rgb && model.jpeg_color_space == JCS_YCbCr) {
            const jpeg_component_info* parts = model.comp_info;
            file_.comp_info->h_samp_factor = parts[0].h_samp_factor > parts[1].h_samp_factor ? 2 : 1;
            file_.comp_info->v_samp_factor = parts[0].v_samp_factor > parts[1].v_samp_factor ? 2 : 1;
        }
        return write_rows(image, std::identity());
    }

    std::string encode(const InkImage& image, J_COLOR_SPACE stored_as) && {
        describe(image.width, image.height, JCS_CMYK, stored_as);
        return write_rows(image, inverted);
    }

private:
    static boolean grow(jpeg_compress_struct* file) {
        constexpr std::size_t step = 1 << 16;
        std::string& bytes = static_cast<JpegWriter*>(file->client_data)->bytes_;
        bytes.resize(bytes.size() + step);
        file->dest->next_output_byte = reinterpret_cast<JOCTET*>(&bytes[bytes.size() - step]);
        file->dest->free_in_buffer = step;
        return TRUE;
    }

    void describe(int width, int height, J_COLOR_SPACE given_as, J_COLOR_SPACE stored_as) {
        file_.image_width = static_cast<JDIMENSION>(width);
        file_.image_height = static_cast<JDIMENSION>(height);
        file_.input_components = sizeof(Pixel);
        file_.in_color_space = given_as;
        jpeg_set_defaults(&file_);
        jpeg_set_colorspace(&file_, stored_as);
        jpeg_set_quality(&file_, jpeg_quality, TRUE);
        for (jpeg_component_info& part :
             std::span(file_.comp_info, static_cast<std::size_t>(file_.num_components)))
            part.h_samp_factor = part.v_samp_factor = 1;
    }

    template <class Dot, class Convert>
    std::string write_rows(const PixelGrid<Dot>& image, Convert convert) {
        jpeg_start_compress(&file_, TRUE);
        std::vector<Dot> row(file_.image_width);
        auto* samples = reinterpret_cast<JSAMPLE*>(row.data());
        for (auto next = image.pixels.begin(); next != image.pixels.end(); next += image.width) {
            std::transform(next, next + image.width, row.begin(), convert);
            jpeg_write_scanlines(&file_, &samples, 1);
        }
        return finish();
    }

    std::string finish() {
        jpeg_finish_compress(&file_);
        return bytes_.substr(0, bytes_.size() - destination_.free_in_buffer);
    }

    jpeg_error_mgr errors_{};
    jpeg_destination_mgr destination_{};
    jpeg_compress_struct file_{};
    Handle<jpeg_compress_struct, jpeg_destroy_compress> release_{&file_};
    std::string bytes_;
};

/// Hands `take` the reader of a user's file, and reports any damage that it meets.
template <class Take>
auto from_users_jpeg(std::string_view bytes, const std::string& name, Position named_at, Take take) {
    try {
        JpegReader reader(bytes);
        check_pixel_count(reader.file.image_width, reader.file.image_height, name, named_at);
        return take(reader);
    } catch (const std::runtime_error& failure) {
        throw Problem(named_at, "picture-damaged"_msg(name, failure.what()));
    }
}

Bitmap jpeg_bitmap(int stored_width, int stored_height, ExifOrientation orientation, Channels channels,
                   std::string file) {
    if (orientation.is_sideways) std::swap(stored_width, stored_height);
    return {stored_width, stored_height, channels, Coding::jpeg, std::move(file), "", orientation};
}

/// Converts as if each ink took away just one colour of light.
Image crudely_in_rgb(const InkImage& inks) {
    Image image{inks.width, inks.height, std::vector<Pixel>(inks.pixels.size())};
    std::ranges::transform(inks.pixels, image.pixels.begin(), [](InkPixel pixel) {
        const InkPixel left = inverted(pixel);
        const auto light = [&](std::size_t ink) {
            return static_cast<std::uint8_t>(left[ink] * left[3] / 255);
        };
        return Pixel{light(0), light(1), light(2), 255};
    });
    return image;
}

}  // namespace

Bitmap read_jpeg(std::string_view bytes, const std::string& name, Position named_at) {
    return from_users_jpeg(bytes, name, named_at, [&](JpegReader& reader) {
        const Channels channels = reader.channels();
        const std::string profile = reader.profile();
        Bitmap bitmap =
            jpeg_bitmap(static_cast<int>(reader.file.image_width), static_cast<int>(reader.file.image_height),
                        reader.orientation(), channels, "");
        if (channels == Channels::inks) {
            bitmap.ink_profile = profile;
            bitmap.samples = reader.file.saw_Adobe_marker ? JpegWriter().copy(reader.file)
                                                          : JpegWriter().encode(reader.inks(), JCS_CMYK);
        } else if (const ColourProfile colours(profile, channels); colours.differs_from_srgb()) {
            bitmap.samples =
                JpegWriter().encode(colours.in_srgb(reader.pixels()), channels, JpegReader(bytes).file);
        } else {
            bitmap.samples = JpegWriter().copy(reader.file);
        }
        // Some faults of a header can be copied, and show only once decoding starts.
        JpegReader trial(bitmap.samples);
        jpeg_start_decompress(&trial.file);
        return bitmap;
    });
}

Image decode_jpeg(std::string_view bytes, const std::string& name, Position named_at) {
    return from_users_jpeg(bytes, name, named_at, [](JpegReader& reader) {
        const ExifOrientation orientation = reader.orientation();
        Image stored = reader.channels() == Channels::inks ? crudely_in_rgb(reader.inks()) : reader.pixels();
        return turned_upright(std::move(stored), orientation);
    });
}

Image jpeg_pixels(const Bitmap& jpeg, int least_longer_side) {
    JpegReader reader(jpeg.samples);
    reader.reduce_towards(least_longer_side);
    return reader.pixels();
}

InkImage jpeg_inks(const Bitmap& jpeg, int least_longer_side) {
    JpegReader reader(jpeg.samples);
    reader.reduce_towards(least_longer_side);
    return reader.inks();
}

Bitmap jpeg_like(const Bitmap& model, const Image& stored) {
    const Channels channels = is_grey(stored) ? Channels::grey : Channels::rgb;
    return jpeg_bitmap(stored.width, stored.height, model.orientation, channels,
                       JpegWriter().encode(stored, channels, JpegReader(model.samples).file));
}

Bitmap jpeg_like(const Bitmap& model, const InkImage& stored) {
    // YCCK is smaller, but leaks a trace of one ink into another, so it is not used for a designer's inks.
    const J_COLOR_SPACE stored_as = model.channels == Channels::inks ? JCS_CMYK : JCS_YCCK;
    Bitmap bitmap = jpeg_bitmap(stored.width, stored.height, model.orientation, Channels::inks,
                                JpegWriter().encode(stored, stored_as));
    bitmap.ink_profile = model.ink_profile;
    return bitmap;
}

}  // namespace mazepress
