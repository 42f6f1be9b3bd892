#include "compiler/graphics/bitmaps/bitmap.hpp"

#include <algorithm>
#include <cstring>

#include "compiler/graphics/bitmaps/bitmap_file.hpp"
#include "compiler/graphics/bitmaps/colour_profile.hpp"
#include "compiler/graphics/bitmaps/deflate.hpp"

namespace mazepress {
namespace {

using Channel = std::uint8_t Pixel::*;

std::size_t pixel_count(const Bitmap& bitmap) {
    return static_cast<std::size_t>(bitmap.width) * static_cast<std::size_t>(bitmap.height);
}

template <Channel... Parts>
std::string packed_channels(const Image& image) {
    std::string samples(sizeof...(Parts) * image.pixels.size(), '\0');
    char* next = samples.data();
    for (const Pixel& pixel : image.pixels) ((*next++ = static_cast<char>(pixel.*Parts)), ...);
    return deflated(samples);
}

template <Channel... Parts>
void unpack_channels(std::string_view packed, Image& image) {
    const std::string samples = inflated(packed, sizeof...(Parts) * image.pixels.size());
    const char* next = samples.data();
    for (Pixel& pixel : image.pixels) ((pixel.*Parts = static_cast<std::uint8_t>(*next++)), ...);
}

/// The inks as stored, so perhaps not upright. A JPEG's may be scaled down as far as `least_longer_side`.
InkImage stored_inks(const Bitmap& bitmap, int least_longer_side) {
    if (bitmap.coding == Coding::jpeg) return jpeg_inks(bitmap, least_longer_side);
    InkImage image{bitmap.width, bitmap.height, std::vector<InkPixel>(pixel_count(bitmap))};
    const std::string samples = inflated(bitmap.samples, sizeof(InkPixel) * image.pixels.size());
    std::memcpy(image.pixels.data(), samples.data(), samples.size());
    return image;
}

Image stored_pixels(const Bitmap& bitmap, int least_longer_side) {
    const bool has_inks = bitmap.channels == Channels::inks;
    if (!has_inks && bitmap.coding == Coding::jpeg) return jpeg_pixels(bitmap, least_longer_side);
    Image image = has_inks ? as_printed(stored_inks(bitmap, least_longer_side), bitmap.ink_profile)
                           : Image{bitmap.width, bitmap.height, {pixel_count(bitmap), {0, 0, 0, 255}}};
    if (bitmap.channels == Channels::rgb)
        unpack_channels<&Pixel::red, &Pixel::green, &Pixel::blue>(bitmap.samples, image);
    if (bitmap.channels == Channels::grey) {
        unpack_channels<&Pixel::red>(bitmap.samples, image);
        for (Pixel& pixel : image.pixels) pixel.green = pixel.blue = pixel.red;
    }
    if (!bitmap.opacity.empty()) unpack_channels<&Pixel::alpha>(bitmap.opacity, image);
    return image;
}

Image stored_pixels(const Bitmap& bitmap) {
    return stored_pixels(bitmap, bitmap.longer_side());
}

/// Compresses pixels in the way that the model is compressed. They must be turned as the model's are stored.
Bitmap coded_like(const Bitmap& model, const Image& stored) {
    return model.coding == Coding::jpeg ? jpeg_like(model, stored) : bitmap_of(stored);
}

Bitmap coded_like(const Bitmap& model, const InkImage& stored) {
    if (model.coding == Coding::jpeg) return jpeg_like(model, stored);
    const std::string_view samples(reinterpret_cast<const char*>(stored.pixels.data()),
                                   sizeof(InkPixel) * stored.pixels.size());
    return {stored.width, stored.height, Channels::inks, Coding::deflate, deflated(samples)};
}

int total_of(InkPixel pixel) {
    return pixel[0] + pixel[1] + pixel[2] + pixel[3];
}

int heaviest_total(const InkImage& image) {
    return total_of(std::ranges::max(image.pixels, {}, total_of));
}

/// Takes cyan, magenta and yellow out of each pixel whose inks add up to more than `most`.
void limit_total(InkImage& image, int most) {
    for (InkPixel& pixel : image.pixels) {
        const int room = std::max(0, most - pixel[3]);
        const int coloured = total_of(pixel) - pixel[3];
        if (coloured <= room) continue;
        for (std::size_t ink = 0; ink < 3; ++ink)
            pixel[ink] = static_cast<std::uint8_t>(pixel[ink] * room / coloured);
    }
}

}  // namespace

Bitmap bitmap_of(const Image& image) {
    const Channels channels = is_grey(image) ? Channels::grey : Channels::rgb;
    return {image.width,
            image.height,
            channels,
            Coding::deflate,
            channels == Channels::grey ? packed_channels<&Pixel::red>(image)
                                       : packed_channels<&Pixel::red, &Pixel::green, &Pixel::blue>(image),
            is_opaque(image) ? "" : packed_channels<&Pixel::alpha>(image)};
}

Image pixels_in(const Bitmap& bitmap) {
    return turned_upright(stored_pixels(bitmap), bitmap.orientation);
}

Bitmap shrunk(const Bitmap& bitmap, int longer_side) {
    if (bitmap.longer_side() <= longer_side) return bitmap;
    if (bitmap.channels == Channels::inks && bitmap.opacity.empty())
        return coded_like(bitmap, shrunk(stored_inks(bitmap, longer_side), longer_side));
    return coded_like(bitmap, shrunk(stored_pixels(bitmap, longer_side), longer_side));
}

Bitmap flattened_to_grey(const Bitmap& bitmap) {
    return coded_like(bitmap, flattened_to_grey(stored_pixels(bitmap)));
}

Bitmap flattened(const Bitmap& bitmap, Pixel ground) {
    return coded_like(bitmap, flattened(stored_pixels(bitmap), ground));
}

Bitmap in_inks(const Bitmap& bitmap, const std::function<InkPixel(Pixel)>& separate, double most_ink) {
    InkImage inks;
    {
        const Image image = stored_pixels(bitmap);
        if (is_grey(image)) return coded_like(bitmap, image);
        inks = {image.width, image.height, std::vector<InkPixel>(image.pixels.size())};
        std::ranges::transform(image.pixels, inks.pixels.begin(), separate);
    }
    // A JPEG overshoots at sharp edges, so the aim is lowered until the compressed picture keeps the limit.
    constexpr int further_room = 8;
    const int most = static_cast<int>(255 * most_ink);
    for (int aim = most;;) {
        limit_total(inks, aim);
        Bitmap inked = coded_like(bitmap, inks);
        inked.opacity = bitmap.opacity;
        const int excess = heaviest_total(stored_inks(inked, inked.longer_side())) - most;
        if (excess <= 0 || aim <= 0) return inked;
        aim -= excess + further_room;
    }
}

double heaviest_ink(const Bitmap& inks) {
    constexpr int patch_side = 8;
    const int patches = std::max(1, inks.longer_side() / patch_side);
    return heaviest_total(shrunk(stored_inks(inks, patches), patches)) / 255.0;
}

}  // namespace mazepress
