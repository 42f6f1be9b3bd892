#include "compiler/pictures/image.hpp"

#include <fmt/format.h>
#include <png.h>

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/diagnostics/limits.hpp"
#include "compiler/platform/handle.hpp"

namespace mazepress {

Image decode_png(std::string bytes, const std::string& name, Position named_at) {
    png_image reader{};
    reader.version = PNG_IMAGE_VERSION;
    const Handle<png_image, png_image_free> release(&reader);
    const auto require = [&](int succeeded) {
        if (succeeded) return;
        const bool is_png = bytes.starts_with("\x89PNG");
        throw Problem(named_at,
                      is_png ? fmt::format("the picture '{}' is damaged ({})", name,
                                           static_cast<const char*>(reader.message))
                             : fmt::format("'{}' is not a PNG picture", name),
                      "open it in a picture editor and save it as PNG");
    };
    require(png_image_begin_read_from_memory(&reader, bytes.data(), bytes.size()));
    const std::size_t count = std::size_t{reader.width} * reader.height;
    if (count > limits::image_megapixels * 1'000'000) {
        throw Problem(named_at,
                      fmt::format("'{}' is {} x {} pixels, more than the limit of {} megapixels", name,
                                  reader.width, reader.height, limits::image_megapixels),
                      "scale it down");
    }
    reader.format = PNG_FORMAT_RGBA;
    reader.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // Else 16-bit files are taken as linear, and come out pale.
    Image image{
        static_cast<int>(reader.width), static_cast<int>(reader.height), std::vector<Pixel>(count), {}};
    require(png_image_finish_read(&reader, nullptr, image.pixels.data(), 0, nullptr));
    image.png = std::move(bytes);
    return image;
}

Image flattened_to_grey(const Image& image) {
    Image grey{image.width, image.height, {}, {}};
    std::vector<std::uint8_t> shades;
    for (const Pixel pixel : image.pixels) {
        const int brightness = (299 * pixel.red + 587 * pixel.green + 114 * pixel.blue + 500) / 1000;
        const auto shade = static_cast<std::uint8_t>(255 - ((255 - brightness) * pixel.alpha + 127) / 255);
        shades.push_back(shade);
        grey.pixels.push_back({shade, shade, shade, 255});
    }
    png_image writer{};
    writer.version = PNG_IMAGE_VERSION;
    writer.width = static_cast<png_uint_32>(image.width);
    writer.height = static_cast<png_uint_32>(image.height);
    writer.format = PNG_FORMAT_GRAY;
    writer.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(writer);
    grey.png.resize(size);
    if (!png_image_write_to_memory(&writer, grey.png.data(), &size, 0, shades.data(), 0, nullptr)) {
        throw std::bad_alloc();
    }
    grey.png.resize(size);
    return grey;
}

}  // namespace mazepress
