#include <png.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/platform/handle.hpp"
#include "compiler/graphics/bitmaps/bitmap_file.hpp"
#include "compiler/graphics/bitmaps/colour_profile.hpp"
#include "compiler/graphics/bitmaps/faults.hpp"
#include "compiler/graphics/bitmaps/image.hpp"

namespace mazepress {
namespace {

// libpng's simplified interface would be shorter, but it misreads interlaced 16-bit files and writes no
// resolution.

[[noreturn]] void throw_png_error(png_struct* /*png*/, const char* message) {
    throw std::runtime_error(message);
}

void ignore_png_warning(png_struct* /*png*/, const char* /*message*/) {}

void take_bytes(png_struct* png, png_byte* into, std::size_t count) {
    auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
    if (rest.size() < count) png_error(png, text_of("png-cut-short"_msg).c_str());
    std::copy_n(rest.begin(), count, into);
    rest.remove_prefix(count);
}

void give_bytes(png_struct* png, png_byte* bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(png))->append(bytes, bytes + count);
}

struct PngState {
    png_struct* png;
    png_info* info = png_create_info_struct(png);
};

void end_reading(PngState* state) {
    png_destroy_read_struct(&state->png, &state->info, nullptr);
}

void end_writing(PngState* state) {
    png_destroy_write_struct(&state->png, &state->info);
}

Image read_pixels(png_struct* png, png_info* info) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    const std::size_t width = png_get_image_width(png, info);
    const std::size_t height = png_get_image_height(png, info);
    Image image{static_cast<int>(width), static_cast<int>(height), std::vector<Pixel>(width * height)};
    for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t row = 0; row < height; ++row)
            png_read_row(png, reinterpret_cast<png_byte*>(&image.pixels[row * width]), nullptr);
    }
    return image;
}

/// The ICC profile. Empty if the file has none.
std::string_view profile_in(png_struct* png, png_info* info) {
    char* title = nullptr;
    int compression = 0;
    png_byte* profile = nullptr;
    png_uint_32 size = 0;
    png_get_iCCP(png, info, &title, &compression, &profile, &size);
    return {reinterpret_cast<const char*>(profile), size};
}

/// The Exif tags may also follow the pixels, so this reads to the end of the file.
ExifOrientation orientation_in(png_struct* png, png_info* info) {
    try {
        png_read_end(png, info);
    } catch (const std::runtime_error&) {
        // Damage after the last pixel is let pass on purpose, as viewers do.
    }
    png_byte* tags = nullptr;
    png_uint_32 size = 0;
    png_get_eXIf_1(png, info, &size, &tags);
    return exif_orientation({reinterpret_cast<const char*>(tags), size});
}

enum class Profiles { honoured, ignored };

Image read_upright(std::string_view bytes, Profiles profiles, const std::string& name, Position named_at) {
    PngState state{
        png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, throw_png_error, ignore_png_warning)};
    const Handle<PngState, end_reading> release(&state);
    if (!state.info) throw std::bad_alloc();
    try {
        png_set_read_fn(state.png, &bytes, take_bytes);
        png_set_benign_errors(state.png, 1);
        png_read_info(state.png, state.info);
        check_pixel_count(png_get_image_width(state.png, state.info),
                          png_get_image_height(state.png, state.info), name, named_at);
        const bool has_colour = (png_get_color_type(state.png, state.info) & PNG_COLOR_MASK_COLOR) != 0;
        const ColourProfile profile(profiles == Profiles::honoured ? profile_in(state.png, state.info) : "",
                                    has_colour ? Channels::rgb : Channels::grey);
        // A profile takes the place of the file's gamma.
        if (!profile.is_usable()) png_set_alpha_mode_fixed(state.png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
        Image image = profile.in_srgb(read_pixels(state.png, state.info));
        return turned_upright(std::move(image), orientation_in(state.png, state.info));
    } catch (const std::runtime_error& failure) {
        throw Problem(named_at, "picture-damaged"_msg(name, failure.what()));
    }
}

}  // namespace

Bitmap read_png(std::string_view bytes, const std::string& name, Position named_at) {
    return bitmap_of(read_upright(bytes, Profiles::honoured, name, named_at));
}

Image decode_png(std::string_view bytes, const std::string& name, Position named_at) {
    return read_upright(bytes, Profiles::ignored, name, named_at);
}

std::string encode_png(const Image& image, std::optional<double> pixels_per_millimetre) {
    PngState state{
        png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, throw_png_error, ignore_png_warning)};
    const Handle<PngState, end_writing> release(&state);
    if (!state.info) throw std::bad_alloc();
    std::string bytes;
    png_set_write_fn(state.png, &bytes, give_bytes, [](png_struct*) {});
    const bool has_alpha = !is_opaque(image);
    png_set_IHDR(state.png, state.info, static_cast<png_uint_32>(image.width),
                 static_cast<png_uint_32>(image.height), 8,
                 has_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (pixels_per_millimetre) {
        const auto per_metre = static_cast<png_uint_32>(std::lround(1000 * *pixels_per_millimetre));
        png_set_pHYs(state.png, state.info, per_metre, per_metre, PNG_RESOLUTION_METER);
    }
    png_write_info(state.png, state.info);
    if (!has_alpha) png_set_filler(state.png, 0, PNG_FILLER_AFTER);
    for (std::size_t start = 0; start < image.pixels.size(); start += static_cast<std::size_t>(image.width)) {
        png_write_row(state.png, reinterpret_cast<const png_byte*>(&image.pixels[start]));
    }
    png_write_end(state.png, nullptr);
    return bytes;
}

}  // namespace mazepress
