#include "compiler/graphics/bitmaps/colour_profile.hpp"

#define CMS_NO_REGISTER_KEYWORD
#include <lcms2.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "compiler/foundation/platform/handle.hpp"

namespace mazepress {
namespace {

using OpenProfile = Handle<void, cmsCloseProfile>;

OpenProfile opened(std::string_view profile) {
    if (profile.empty()) return nullptr;
    return OpenProfile(cmsOpenProfileFromMem(profile.data(), static_cast<cmsUInt32Number>(profile.size())));
}

OpenProfile srgb_profile() {
    return OpenProfile(cmsCreate_sRGBProfile());
}

/// A transform between two profiles. Null if `from` is null, is damaged, or is not for pixels of that format.
std::shared_ptr<void> conversion(const OpenProfile& from, cmsUInt32Number from_format, const OpenProfile& to,
                                 cmsUInt32Number to_format, cmsUInt32Number flags = 0) {
    if (!from) return nullptr;
    return Handle<void, cmsDeleteTransform>(
        cmsCreateTransform(from.get(), from_format, to.get(), to_format, INTENT_PERCEPTUAL, flags));
}

/// The figures are Oklab's own, with a Bradford adaptation from the D50 white of ICC profiles.
Oklab oklab_of(const cmsCIEXYZ& light) {
    // Without some stray light, the least differences between blacks would count as great ones.
    constexpr double glare = 0.01;
    const auto cone = [&](double x, double y, double z) {
        return std::cbrt(glare + x * light.X + y * light.Y + z * light.Z);
    };
    const double red = cone(0.77060, 0.34940, -0.11201);
    const double green = cone(0.00555, 0.93710, 0.06973);
    const double blue = cone(0.04631, 0.25278, 0.85138);
    return {0.21045 * red + 0.79362 * green - 0.00407 * blue,
            1.97800 * red - 2.42859 * green + 0.45059 * blue,
            0.02590 * red + 0.78277 * green - 0.80867 * blue};
}

template <std::size_t Parts>
Oklab look_through(const std::shared_ptr<void>& to_lab, const std::array<double, Parts>& shares) {
    std::array<cmsUInt16Number, Parts> levels{};
    std::ranges::transform(shares, levels.begin(), [](double share) {
        return static_cast<cmsUInt16Number>(std::lround(0xFFFF * share));
    });
    std::array<cmsUInt16Number, 3> encoded{};
    cmsDoTransform(to_lab.get(), levels.data(), encoded.data(), 1);
    cmsCIELab lab{};
    cmsLabEncoded2Float(&lab, encoded.data());
    cmsCIEXYZ light{};
    cmsLab2XYZ(nullptr, &light, &lab);
    return oklab_of(light);
}

}  // namespace

ColourProfile::ColourProfile(std::string_view bytes, Channels channels)
    : channels_(channels),
      to_srgb_(conversion(opened(bytes), channels == Channels::grey ? TYPE_GRAY_8 : TYPE_RGBA_8,
                          srgb_profile(), TYPE_RGBA_8)) {}

void ColourProfile::convert(std::vector<Pixel>& pixels) const {
    if (channels_ == Channels::rgb) {
        // The fourth byte, alpha, is left as it is.
        return cmsDoTransform(to_srgb_.get(), pixels.data(), pixels.data(),
                              static_cast<cmsUInt32Number>(pixels.size()));
    }
    std::array<Pixel, 256> shades{};
    for (std::size_t index = 0; index < shades.size(); ++index) {
        const auto level = static_cast<std::uint8_t>(index);
        cmsDoTransform(to_srgb_.get(), &level, &shades[index], 1);
    }
    for (Pixel& pixel : pixels) pixel.red = pixel.green = pixel.blue = shades[pixel.red].green;
}

bool ColourProfile::differs_from_srgb() const {
    if (!is_usable()) return false;
    constexpr int rounding_error = 2;
    constexpr auto levels = std::to_array<std::uint8_t>({0, 16, 48, 96, 144, 200, 255});
    std::vector<Pixel> trials;
    for (const std::uint8_t red : levels) {
        for (const std::uint8_t green : levels) {
            for (const std::uint8_t blue : levels) {
                if (channels_ == Channels::rgb || (red == green && green == blue))
                    trials.push_back({red, green, blue, 255});
            }
        }
    }
    std::vector<Pixel> converted = trials;
    convert(converted);
    return !std::ranges::equal(trials, converted, [](Pixel one, Pixel other) {
        return std::max({std::abs(one.red - other.red), std::abs(one.green - other.green),
                         std::abs(one.blue - other.blue)}) <= rounding_error;
    });
}

Image ColourProfile::in_srgb(Image image) const {
    if (differs_from_srgb()) convert(image.pixels);
    return image;
}

Image as_printed(const InkImage& inks, std::string_view profile) {
    const auto conversion_by = [](std::string_view bytes) {
        return conversion(opened(bytes), TYPE_CMYK_8, srgb_profile(), TYPE_RGBA_8);
    };
    std::shared_ptr<void> to_srgb = conversion_by(profile);
    if (!to_srgb) to_srgb = conversion_by(press_profile());
    Image image{inks.width, inks.height, {inks.pixels.size(), {0, 0, 0, 255}}};
    cmsDoTransform(to_srgb.get(), inks.pixels.data(), image.pixels.data(),
                   static_cast<cmsUInt32Number>(image.pixels.size()));
    return image;
}

StandardPress::StandardPress() {
    const OpenProfile lab(cmsCreateLab2Profile(nullptr));
    from_inks_ = conversion(opened(press_profile()), TYPE_CMYK_16, lab, TYPE_Lab_16, cmsFLAGS_NOOPTIMIZE);
    from_srgb_ = conversion(srgb_profile(), TYPE_RGB_16, lab, TYPE_Lab_16, cmsFLAGS_NOOPTIMIZE);
}

Oklab StandardPress::look_of_inks(const std::array<double, 4>& inks) const {
    return look_through(from_inks_, inks);
}

Oklab StandardPress::look_of_srgb(const std::array<double, 3>& light) const {
    return look_through(from_srgb_, light);
}

}  // namespace mazepress
