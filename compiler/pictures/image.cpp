#include "compiler/pictures/image.hpp"

#include <algorithm>

#include "core/geometry/units.hpp"

namespace mazepress {
namespace {

/// Calls `visit(old, weight)` for each of `from` pixels in a line that pixel `index` of `to` covers. The
/// weights add up to `from`.
template <class Visit>
void for_each_covered(std::int64_t index, std::int64_t to, std::int64_t from, Visit visit) {
    const std::int64_t start = index * from;
    for (std::int64_t old = start / to; old * to < start + from; ++old) {
        visit(old, std::min(start + from, (old + 1) * to) - std::max(start, old * to));
    }
}

/// A pixel's colour counts as far as it is opaque, or a clear ground would darken the edges.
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
        return {share(red_, cover_), share(green_, cover_), share(blue_, cover_), share(cover_, weight_)};
    }

private:
    static std::uint8_t share(std::int64_t sum, std::int64_t count) {
        return static_cast<std::uint8_t>(count == 0 ? 0 : (sum + count / 2) / count);
    }

    std::int64_t red_ = 0;
    std::int64_t green_ = 0;
    std::int64_t blue_ = 0;
    std::int64_t cover_ = 0;
    std::int64_t weight_ = 0;
};

}  // namespace

Image flattened_to_grey(const Image& image) {
    Image grey = image;
    for (Pixel& pixel : grey.pixels) {
        const int brightness = (299 * pixel.red + 587 * pixel.green + 114 * pixel.blue + 500) / 1000;
        const auto shade = static_cast<std::uint8_t>(255 - ((255 - brightness) * pixel.alpha + 127) / 255);
        pixel = {shade, shade, shade, 255};
    }
    return grey;
}

Image flattened(const Image& image, Pixel ground) {
    Image flat = image;
    for (Pixel& pixel : flat.pixels) {
        const auto over = [&](int own, int under) {
            return static_cast<std::uint8_t>((own * pixel.alpha + under * (255 - pixel.alpha) + 127) / 255);
        };
        pixel = {over(pixel.red, ground.red), over(pixel.green, ground.green), over(pixel.blue, ground.blue),
                 255};
    }
    return flat;
}

int pixels_to_print(double millimetres) {
    constexpr double rounding_error = 1e-6;
    return std::max(1, static_cast<int>(millimetres / inch * finest_dots_per_inch + rounding_error));
}

Image shrunk(const Image& image, int longer_side) {
    const auto scaled = [&](std::int64_t side) {
        return std::max(1, static_cast<int>(side * longer_side / std::max(image.width, image.height)));
    };
    Image small{scaled(image.width), scaled(image.height), {}};
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x) {
            Blend blend;
            for_each_covered(y, small.height, image.height, [&](std::int64_t row, std::int64_t height) {
                for_each_covered(x, small.width, image.width, [&](std::int64_t column, std::int64_t width) {
                    blend.add(image.pixels[static_cast<std::size_t>(row * image.width + column)],
                              width * height);
                });
            });
            small.pixels.push_back(blend.mean());
        }
    }
    return small;
}

}  // namespace mazepress
