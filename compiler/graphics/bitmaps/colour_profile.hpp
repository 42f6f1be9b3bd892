#pragma once

#include <memory>

#include "compiler/graphics/bitmaps/bitmap.hpp"

// Converting colours by ICC profiles. No other file uses Little CMS.
namespace mazepress {

/// The profile of a grey or RGB picture. As in a browser, one that is missing, damaged or made for other
/// channels is taken to be sRGB.
class ColourProfile {
public:
    ColourProfile(std::string_view bytes, Channels channels);

    bool is_usable() const { return to_srgb_ != nullptr; }
    /// True if converting to sRGB would change some colour by more than a rounding error.
    bool differs_from_srgb() const;
    Image in_srgb(Image image) const;

private:
    void convert(std::vector<Pixel>& pixels) const;

    Channels channels_;
    std::shared_ptr<void> to_srgb_;
};

/// How the inks look in sRGB, by the ICC `profile`, or on the standard press if that is empty or damaged.
Image as_printed(const InkImage& inks, std::string_view profile);

/// A lightness from 0 to 1 and two axes of colour, in which colours that look alike are near each other.
/// CIELAB will not do, as it puts a blue that is too vivid to print nearest to a purple.
using Oklab = std::array<double, 3>;

/// Web offset on coated paper, as CGATS TR 001 (SWOP) measured it. Our PDF/X files name that condition.
class StandardPress {
public:
    StandardPress();

    /// The look of printed cyan, magenta, yellow and black, each from 0 to 1.
    Oklab look_of_inks(const std::array<double, 4>& inks) const;
    /// The look of red, green and blue, each from 0 to 1, where white is the colour of the paper.
    Oklab look_of_srgb(const std::array<double, 3>& light) const;

private:
    std::shared_ptr<void> from_inks_;
    std::shared_ptr<void> from_srgb_;
};

/// The standard press's ICC profile. press_profile.cmake compiles it in.
std::string_view press_profile();

}  // namespace mazepress
