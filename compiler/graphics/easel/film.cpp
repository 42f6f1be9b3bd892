#include "compiler/graphics/easel/film.hpp"

namespace mazepress {

PixelBox PixelBox::holding(const Box& box) {
    const auto left = static_cast<int>(std::floor(box.left));
    const auto top = static_cast<int>(std::floor(box.top));
    return {left, top, std::max(1, static_cast<int>(std::ceil(box.right)) - left),
            std::max(1, static_cast<int>(std::ceil(box.bottom)) - top)};
}

Pixel premultiplied(Pixel pixel) {
    return {dimmed(pixel.red, pixel.alpha), dimmed(pixel.green, pixel.alpha), dimmed(pixel.blue, pixel.alpha),
            pixel.alpha};
}

Pixel unpremultiplied(Pixel pixel) {
    if (pixel.alpha == 255 || pixel.alpha == 0) return pixel;
    const auto restored = [&](int level) {
        return static_cast<std::uint8_t>(std::min(255, (level * 255 + pixel.alpha / 2) / pixel.alpha));
    };
    return {restored(pixel.red), restored(pixel.green), restored(pixel.blue), pixel.alpha};
}

Film::Film(const PixelBox& box) : box_(box), packed_(index(0, box.height)) {}

Film::Film(Image image) : box_{0, 0, image.width, image.height}, packed_(std::move(image.pixels)) {
    for (std::size_t index = 0; index < size(); ++index) set(index, premultiplied(packed_[index]));
}

Image Film::developed() && {
    for (std::size_t index = 0; index < size(); ++index) packed_[index] = unpremultiplied(at(index));
    return {box_.width, box_.height, std::move(packed_)};
}

}  // namespace mazepress
