#include "compiler/readers/pdf/colour_finder.hpp"

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/graphics/bitmaps/bitmap_file.hpp"

namespace mazepress {
namespace {

constexpr std::size_t most_sample_bytes = 4 * limits::image_megapixels << 20;

bool in_samples(std::string_view samples, std::size_t components) {
    std::vector<double> pixel(components);
    for (std::size_t at = 0; components > 1 && at + components <= samples.size(); at += components) {
        for (std::size_t part = 0; part < components; ++part)
            pixel[part] = static_cast<unsigned char>(samples[at + part]) / 255.0;
        if (ColourFinder::in_components(pixel)) return true;
    }
    return false;
}

}  // namespace

bool ColourFinder::in_components(std::span<const double> components) {
    // A grey that was once a JPEG, or was separated into inks, is not quite even.
    constexpr double least_spread = 0.08;
    if (components.size() < 3) return false;
    const auto [least, most] = std::ranges::minmax(components.first(3));
    return most - least > least_spread;
}

std::string ColourFinder::family_of(const PdfObject* space) const {
    const std::vector<const PdfObject*> parts = source_.items(space);
    return parts.empty() ? "" : name_in(parts.front());
}

std::size_t ColourFinder::components_of(const PdfObject* space) const {
    const std::string family = family_of(space);
    if (family == "ICCBased")
        return static_cast<std::size_t>(
            std::clamp(number_in(source_.entry(source_.items(space).back(), "N")).value_or(3), 1.0, 4.0));
    if (family == "DeviceCMYK") return 4;
    return family == "DeviceRGB" || family == "CalRGB" || family == "Lab" ? 3 : 1;
}

bool ColourFinder::in_space(const PdfObject* space) const {
    const std::vector<const PdfObject*> parts = source_.items(space);
    const std::string family = family_of(space);
    if (parts.size() < 4) return false;
    if (family == "Separation" || family == "DeviceN") {
        return !std::ranges::all_of(source_.items(parts[1]), [](const PdfObject* ink) {
            return name_in(ink) == "Black" || name_in(ink) == "All" || name_in(ink) == "None";
        });
    }
    const PdfObject& palette = *parts[3];
    if (palette.HasStream())
        return in_samples(unpacked_stream(palette, most_sample_bytes).value_or(""), components_of(parts[1]));
    const PoDoFo::PdfString& bytes = palette.GetString();
    return in_samples({bytes.GetString(), static_cast<std::size_t>(bytes.GetLength())},
                      components_of(parts[1]));
}

bool ColourFinder::in_image(const PdfObject& image) const {
    const PdfObject* space = source_.entry(&image, "ColorSpace");
    if (components_of(space) == 1) return in_space(space);
    if (!image.HasStream() || number_in(source_.entry(&image, "BitsPerComponent")) != 8) return true;
    try {
        if (family_of(source_.entry(&image, "Filter")) != "DCTDecode") {
            const std::optional<std::string> samples = unpacked_stream(image, most_sample_bytes);
            return !samples || in_samples(*samples, components_of(space));
        }
        return std::ranges::any_of(decode_jpeg(stored_stream(image), "", {}).pixels, [](Pixel pixel) {
            return in_components(std::array{pixel.red / 255.0, pixel.green / 255.0, pixel.blue / 255.0});
        });
    } catch (const PoDoFo::PdfError&) {
        return true;
    } catch (const Problem&) {
        return true;
    }
}

bool ColourFinder::in_shading(const PdfObject* shading) const {
    const PdfObject* space = source_.entry(shading, "ColorSpace");
    return components_of(space) == 1 ? in_space(space) : in_function(source_.entry(shading, "Function"), 0);
}

bool ColourFinder::in_function(const PdfObject* function, int depth) const {
    if (const PdfObject* parts = source_.entry(function, "Functions"); parts && depth < 2)
        return std::ranges::any_of(source_.items(parts),
                                   [&](const PdfObject* part) { return in_function(part, depth + 1); });
    return std::ranges::any_of(std::array{"C0", "C1"}, [&](const char* end) {
        std::vector<double> components;
        for (const PdfObject* number : source_.items(source_.entry(function, end)))
            components.push_back(number_in(number).value_or(0));
        return components.empty() || in_components(components);
    });
}

}  // namespace mazepress
