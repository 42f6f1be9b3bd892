#include "compiler/readers/mosaic/palette.hpp"

#include <algorithm>
#include <array>

#include "compiler/readers/svg/artwork/pixels.hpp"

namespace mazepress {

namespace {

constexpr std::size_t margin_of_paper = 3;
constexpr std::size_t shades = 32;  ///< Of each primary, among which colours are counted.

using Rgb = std::array<std::int64_t, 3>;

/// Some pixels of much the same colour.
struct Swatch {
    Rgb sum{};
    std::int64_t count = 0;

    Rgb colour() const { return {sum[0] / count, sum[1] / count, sum[2] / count}; }
    void add(const Swatch& other) {
        for (std::size_t part = 0; part < sum.size(); ++part) sum[part] += other.sum[part];
        count += other.count;
    }
};

std::size_t shade_of(Pixel pixel) {
    constexpr std::size_t step = 256 / shades;
    return (pixel.red / step * shades + pixel.green / step) * shades + pixel.blue / step;
}

std::int64_t squared_difference(const Rgb& one, const Rgb& other) {
    std::int64_t sum = 0;
    for (std::size_t part = 0; part < one.size(); ++part)
        sum += (one[part] - other[part]) * (one[part] - other[part]);
    return sum;
}

std::size_t nearest_in(const std::vector<Rgb>& palette, const Rgb& colour) {
    return static_cast<std::size_t>(
        std::ranges::min_element(palette, {},
                                 [&](const Rgb& one) { return squared_difference(one, colour); }) -
        palette.begin());
}

/// Counts the pixels of each shade, but for those on an edge, which are a blend of two colours.
std::vector<Swatch> swatches_of(const Image& image) {
    constexpr int steepest = 24;
    const auto is_like = [](Pixel one, Pixel other) {
        return std::abs(one.red - other.red) + std::abs(one.green - other.green) +
                   std::abs(one.blue - other.blue) <=
               steepest;
    };
    const auto width = static_cast<std::size_t>(image.width);
    std::vector<Swatch> swatches(shades * shades * shades);
    for (std::size_t at = 0; at + width < image.pixels.size(); at += 3) {
        const Pixel pixel = image.pixels[at];
        if (is_mostly_opaque(pixel) && is_like(pixel, image.pixels[at + 1]) &&
            is_like(pixel, image.pixels[at + width]))
            swatches[shade_of(pixel)].add({{pixel.red, pixel.green, pixel.blue}, 1});
    }
    std::erase_if(swatches, [](const Swatch& swatch) { return swatch.count == 0; });
    return swatches;
}

/// Takes the colours that are common and unlike those already taken, and then moves each to the mean of its
/// own.
std::vector<Rgb> palette_of(const std::vector<Swatch>& swatches, const PaletteBrief& brief) {
    constexpr std::int64_t fewest_pixels = 6;
    constexpr int rounds = 5;
    if (swatches.empty()) return {Rgb{}};
    std::vector<Rgb> palette{std::ranges::max(swatches, {}, &Swatch::count).colour()};
    const auto merit = [&](const Swatch& swatch) {
        const std::int64_t gap =
            squared_difference(palette[nearest_in(palette, swatch.colour())], swatch.colour());
        return gap < std::int64_t{brief.least_difference} * brief.least_difference ||
                       swatch.count < fewest_pixels
                   ? 0
                   : gap * swatch.count;
    };
    while (palette.size() < brief.most_colours) {
        const Swatch& best = *std::ranges::max_element(swatches, {}, merit);
        if (merit(best) == 0) break;
        palette.push_back(best.colour());
    }
    for (int round = 0; round < rounds; ++round) {
        std::vector<Swatch> groups(palette.size());
        for (const Swatch& swatch : swatches) groups[nearest_in(palette, swatch.colour())].add(swatch);
        for (std::size_t at = 0; at < palette.size(); ++at) {
            if (groups[at].count > 0) palette[at] = groups[at].colour();
        }
    }
    return palette;
}

}  // namespace

Patchwork in_few_colours(const Image& image, const PaletteBrief& brief) {
    const std::vector<Rgb> palette = palette_of(swatches_of(image), brief);
    const auto width = static_cast<std::size_t>(image.width);
    const auto height = static_cast<std::size_t>(image.height);
    Patchwork picture{width + 2 * margin_of_paper};
    picture.labels.resize(picture.width * (height + 2 * margin_of_paper));
    picture.colours.push_back({255, 255, 255});
    const auto byte = [](std::int64_t part) { return static_cast<std::uint8_t>(part); };
    for (const auto& [red, green, blue] : palette)
        picture.colours.push_back({byte(red), byte(green), byte(blue)});

    std::vector<Patchwork::Label> of_shade(shades * shades * shades);
    for (std::size_t y = 0; y < height; ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            const Pixel pixel = image.pixels[y * width + x];
            if (!is_mostly_opaque(pixel)) continue;
            Patchwork::Label& label = of_shade[shade_of(pixel)];
            if (label == Patchwork::paper)
                label = static_cast<Patchwork::Label>(
                    1 + nearest_in(palette, {pixel.red, pixel.green, pixel.blue}));
            picture.labels[(y + margin_of_paper) * picture.width + x + margin_of_paper] = label;
        }
    }
    return picture;
}

void clear_ground(Patchwork& picture) {
    constexpr std::size_t least_percent = 70;
    constexpr std::size_t inset = margin_of_paper;
    std::vector<std::size_t> edge;
    for (std::size_t x = inset; x + inset < picture.width; ++x)
        edge.insert(edge.end(),
                    {inset * picture.width + x, (picture.height() - inset - 1) * picture.width + x});
    for (std::size_t y = inset; y + inset < picture.height(); ++y)
        edge.insert(edge.end(), {y * picture.width + inset, (y + 1) * picture.width - inset - 1});
    std::vector<std::size_t> counts(picture.colours.size());
    for (const std::size_t at : edge) ++counts[picture.labels[at]];
    const auto commonest = std::ranges::max_element(counts);
    const auto ground = static_cast<Patchwork::Label>(commonest - counts.begin());
    if (ground == Patchwork::paper || 100 * *commonest < least_percent * edge.size()) return;

    const Patches patches = patches_of(picture);
    std::vector<bool> is_ground(patches.sizes.size());
    for (const std::size_t at : edge) is_ground[patches.of_pixel[at]] = picture.labels[at] == ground;
    for (std::size_t at = 0; at < picture.labels.size(); ++at) {
        if (is_ground[patches.of_pixel[at]]) picture.labels[at] = Patchwork::paper;
    }
}

}  // namespace mazepress
