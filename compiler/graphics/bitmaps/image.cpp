#include "compiler/graphics/bitmaps/image.hpp"

#include <algorithm>

#include "core/geometry/geometry.hpp"

namespace mazepress {
namespace {

/// An old pixel of a row or column, and how much of it a new pixel covers.
struct Overlap {
    std::size_t old;
    std::int64_t weight;
};

/// What each new pixel covers when a line of `from` pixels becomes one of `to`.
std::vector<std::vector<Overlap>> overlaps_of(std::int64_t from, std::int64_t to) {
    std::vector<std::vector<Overlap>> line;
    for (std::int64_t start = 0; start < to * from; start += from) {
        std::vector<Overlap>& covered = line.emplace_back();
        for (std::int64_t old = start / to; old * to < start + from; ++old) {
            covered.push_back({static_cast<std::size_t>(old),
                               std::min(start + from, (old + 1) * to) - std::max(start, old * to)});
        }
    }
    return line;
}

std::uint8_t mean_level(std::int64_t sum, std::int64_t count) {
    return static_cast<std::uint8_t>(count == 0 ? 0 : (sum + count / 2) / count);
}

/// Averages pixels. A colour counts only as far as it is opaque, or a clear ground would darken the edges.
class Blend {
public:
    void add(Pixel pixel, std::int64_t weight) {
        const std::int64_t cover = weight * pixel.alpha;
        red_ += cover * pixel.red;
        green_ += cover * pixel.green;
        blue_ += cover * pixel.blue;
        cover_ += cover;
        weight_ += weight;
    }

    Pixel mean() const {
        return {mean_level(red_, cover_), mean_level(green_, cover_), mean_level(blue_, cover_),
                mean_level(cover_, weight_)};
    }

private:
    std::int64_t red_ = 0;
    std::int64_t green_ = 0;
    std::int64_t blue_ = 0;
    std::int64_t cover_ = 0;
    std::int64_t weight_ = 0;
};

class InkBlend {
public:
    void add(InkPixel pixel, std::int64_t weight) {
        for (std::size_t ink = 0; ink < sums_.size(); ++ink) sums_[ink] += weight * pixel[ink];
        weight_ += weight;
    }

    InkPixel mean() const {
        InkPixel pixel{};
        for (std::size_t ink = 0; ink < sums_.size(); ++ink) pixel[ink] = mean_level(sums_[ink], weight_);
        return pixel;
    }

private:
    std::array<std::int64_t, 4> sums_{};
    std::int64_t weight_ = 0;
};

template <class Mixture, class Dot>
PixelGrid<Dot> averaged_down(const PixelGrid<Dot>& image, int longer_side) {
    const int old_side = std::max(image.width, image.height);
    if (old_side <= longer_side) return image;
    const auto scaled = [&](std::int64_t side) {
        return std::max(1, static_cast<int>(side * longer_side / old_side));
    };
    PixelGrid<Dot> small{scaled(image.width), scaled(image.height), {}};
    small.pixels.reserve(static_cast<std::size_t>(small.width) * static_cast<std::size_t>(small.height));
    const auto width = static_cast<std::size_t>(image.width);
    const std::vector<std::vector<Overlap>> across = overlaps_of(image.width, small.width);
    for (const std::vector<Overlap>& rows : overlaps_of(image.height, small.height)) {
        for (const std::vector<Overlap>& columns : across) {
            Mixture blend;
            for (const Overlap& row : rows) {
                for (const Overlap& column : columns)
                    blend.add(image.pixels[row.old * width + column.old], row.weight * column.weight);
            }
            small.pixels.push_back(blend.mean());
        }
    }
    return small;
}

}  // namespace

bool is_opaque(const Image& image) {
    return std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel.alpha == 255; });
}

bool is_grey(const Image& image) {
    return std::ranges::all_of(
        image.pixels, [](Pixel pixel) { return pixel.red == pixel.green && pixel.green == pixel.blue; });
}

Image flattened_to_grey(Image image) {
    for (Pixel& pixel : image.pixels) {
        // These are the weights of Rec. 601, in thousandths.
        const int brightness = (299 * pixel.red + 587 * pixel.green + 114 * pixel.blue + 500) / 1000;
        const auto shade = static_cast<std::uint8_t>(255 - ((255 - brightness) * pixel.alpha + 127) / 255);
        pixel = {shade, shade, shade, 255};
    }
    return image;
}

Image flattened(Image image, Pixel ground) {
    for (Pixel& pixel : image.pixels) {
        const auto over = [&](int own, int under) {
            return static_cast<std::uint8_t>((own * pixel.alpha + under * (255 - pixel.alpha) + 127) / 255);
        };
        pixel = {over(pixel.red, ground.red), over(pixel.green, ground.green), over(pixel.blue, ground.blue),
                 255};
    }
    return image;
}

int pixels_to_print(double millimetres) {
    constexpr double rounding_error = 1e-6;
    return std::max(1, static_cast<int>(millimetres / inch * finest_dots_per_inch + rounding_error));
}

Image shrunk(const Image& image, int longer_side) {
    return averaged_down<Blend>(image, longer_side);
}

InkImage shrunk(const InkImage& image, int longer_side) {
    return averaged_down<InkBlend>(image, longer_side);
}

}  // namespace mazepress
