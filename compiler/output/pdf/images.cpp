#include "compiler/output/pdf/images.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mazepress {

PdfRef add_pdf_image(PdfObjects& objects, const Image& image) {
    const auto add_channels = [&](std::initializer_list<std::uint8_t Pixel::*> channels,
                                  std::string_view mask) {
        std::string samples;
        samples.reserve(channels.size() * image.pixels.size());
        for (const Pixel& pixel : image.pixels) {
            for (const auto channel : channels) samples += static_cast<char>(pixel.*channel);
        }
        return objects.add_stream(
            fmt::format("/Subtype/Image/Width {}/Height {}/BitsPerComponent 8/ColorSpace/Device{}{}",
                        image.width, image.height, channels.size() == 1 ? "Gray" : "RGB", mask),
            samples);
    };
    const bool is_opaque = std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel.alpha == 255; });
    const std::string mask = is_opaque ? "" : "/SMask " + pdf_ref(add_channels({&Pixel::alpha}, ""));
    const bool is_grey = std::ranges::all_of(
        image.pixels, [](Pixel pixel) { return pixel.red == pixel.green && pixel.green == pixel.blue; });
    return is_grey ? add_channels({&Pixel::red}, mask)
                   : add_channels({&Pixel::red, &Pixel::green, &Pixel::blue}, mask);
}

}  // namespace mazepress
