#include "compiler/output/pdf/images.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mazepress {

namespace {

std::string separated_samples(const Image& image, const Separator& separator) {
    std::string samples;
    samples.reserve(4 * image.pixels.size());
    for (const Pixel& pixel : image.pixels) {
        for (const double ink : separator({pixel.red / 255.0, pixel.green / 255.0, pixel.blue / 255.0}))
            samples += static_cast<char>(std::lround(255 * ink));
    }
    return samples;
}

}  // namespace

PdfRef add_pdf_image(PdfObjects& objects, const Image& image, const std::optional<Separator>& separator) {
    const auto add_samples = [&](std::string_view samples, std::string_view space, std::string_view mask) {
        return objects.add_stream(
            fmt::format("/Subtype/Image/Width {}/Height {}/BitsPerComponent 8/ColorSpace/Device{}{}",
                        image.width, image.height, space, mask),
            samples);
    };
    const auto add_channels = [&](std::initializer_list<std::uint8_t Pixel::*> channels,
                                  std::string_view mask) {
        std::string samples;
        samples.reserve(channels.size() * image.pixels.size());
        for (const Pixel& pixel : image.pixels) {
            for (const auto channel : channels) samples += static_cast<char>(pixel.*channel);
        }
        return add_samples(samples, channels.size() == 1 ? "Gray" : "RGB", mask);
    };
    const bool is_opaque = std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel.alpha == 255; });
    const std::string mask = is_opaque ? "" : "/SMask " + pdf_ref(add_channels({&Pixel::alpha}, ""));
    const bool is_grey = std::ranges::all_of(
        image.pixels, [](Pixel pixel) { return pixel.red == pixel.green && pixel.green == pixel.blue; });
    if (!is_grey && separator) return add_samples(separated_samples(image, *separator), "CMYK", mask);
    return is_grey ? add_channels({&Pixel::red}, mask)
                   : add_channels({&Pixel::red, &Pixel::green, &Pixel::blue}, mask);
}

}  // namespace mazepress
