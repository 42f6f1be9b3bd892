#pragma once

#include <bit>

#include "compiler/graphics/bitmaps/image.hpp"
#include "core/geometry/geometry.hpp"

namespace mazepress {

/// A rectangle of whole pixels.
struct PixelBox {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    /// The smallest PixelBox that holds `box`. It has at least one pixel.
    static PixelBox holding(const Box& box);

    Box edges() const { return {1.0 * left, 1.0 * top, 1.0 * left + width, 1.0 * top + height}; }
    double area() const { return 1.0 * width * height; }
};

/// `level` times `share`, where 255 is the whole of each.
inline std::uint8_t dimmed(int level, int share) {
    return static_cast<std::uint8_t>((level * share + 127) / 255);
}

Pixel premultiplied(Pixel pixel);
Pixel unpremultiplied(Pixel pixel);

/// Pixels to draw on. Their colours are premultiplied by their alpha.
class Film {
public:
    /// Makes a film whose pixels are all transparent.
    explicit Film(const PixelBox& box);
    explicit Film(Image image);

    const PixelBox& box() const { return box_; }
    std::size_t size() const { return packed_.size(); }
    /// The index of a pixel, where `x` and `y` count from the film's own corner.
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(box_.width) +
               static_cast<std::size_t>(x);
    }

    Pixel at(std::size_t index) const {
        const auto word = std::bit_cast<std::uint32_t>(packed_[index]);
        return {static_cast<std::uint8_t>(word >> 16), static_cast<std::uint8_t>(word >> 8),
                static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 24)};
    }
    void set(std::size_t index, Pixel pixel) {
        packed_[index] =
            std::bit_cast<Pixel>(std::uint32_t{pixel.alpha} << 24 | std::uint32_t{pixel.red} << 16 |
                                 std::uint32_t{pixel.green} << 8 | pixel.blue);
    }

    /// Each pixel is a 32-bit word of alpha, red, green and blue, as Cairo wants it.
    unsigned char* bytes() { return reinterpret_cast<unsigned char*>(packed_.data()); }

    /// Turns the film into an Image, in the same memory.
    Image developed() &&;

private:
    PixelBox box_;
    std::vector<Pixel> packed_;
};

}  // namespace mazepress
