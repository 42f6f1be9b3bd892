#include "compiler/readers/mosaic/reduction.hpp"

#include <algorithm>
#include <array>

#include "compiler/readers/mosaic/palette.hpp"
#include "compiler/readers/svg/artwork/pixels.hpp"
#include "core/geometry/lines.hpp"

namespace mazepress {

namespace {

/// One way to reduce a picture. Its lengths are in pixels.
struct Treatment {
    int softness;  ///< The picture is first blurred over about this many.
    PaletteBrief palette;
    std::size_t evening;
    std::size_t least_patch;
};

constexpr Treatment for_flat_art{0, {16, 14}, 0, 24};

/// The first suits clip art, and the last a photograph.
constexpr std::array<Treatment, 3> treatments{
    {{0, {12, 36}, 1, 30}, {4, {6, 48}, 4, 260}, {9, {5, 52}, 7, 700}}};

/// The picture at a larger size, with each pixel a blend of the four nearest.
Image stretched(const Image& image, int width, int height) {
    constexpr int whole = 256;
    Image large{width, height, {}};
    const auto source = [](int at, int from, int to) {
        return std::clamp((2 * at + 1) * from * (whole / 2) / to - whole / 2, 0, (from - 1) * whole);
    };
    for (int y = 0; y < large.height; ++y) {
        const int row = source(y, image.height, large.height);
        for (int x = 0; x < large.width; ++x) {
            const int column = source(x, image.width, large.width);
            std::array<std::int64_t, 4> sum{};
            for (const auto& [right, down] : {std::pair(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
                const int at = std::min(row / whole + down, image.height - 1) * image.width +
                               std::min(column / whole + right, image.width - 1);
                const Pixel pixel = image.pixels[static_cast<std::size_t>(at)];
                const std::int64_t weight = std::int64_t{pixel.alpha} *
                                            std::abs(column % whole - (1 - right) * whole) *
                                            std::abs(row % whole - (1 - down) * whole);
                sum = {sum[0] + weight * pixel.red, sum[1] + weight * pixel.green,
                       sum[2] + weight * pixel.blue, sum[3] + weight};
            }
            const auto mean = [&](std::size_t part) {
                return static_cast<std::uint8_t>(sum[part] / std::max<std::int64_t>(1, sum[3]));
            };
            large.pixels.push_back(
                {mean(0), mean(1), mean(2), static_cast<std::uint8_t>(sum[3] / whole / whole)});
        }
    }
    return large;
}

Image at_working_size(const Image& image) {
    const int own = std::max(image.width, image.height);
    if (own >= mosaic_pixels) return shrunk(image, mosaic_pixels);
    return stretched(image, std::max(1, image.width * mosaic_pixels / own),
                     std::max(1, image.height * mosaic_pixels / own));
}

Image blurred(const Image& image, int softness) {
    return softness == 0 ? image
                         : stretched(shrunk(image, mosaic_pixels / softness), image.width, image.height);
}

Image on_white(Image image) {
    for (Pixel& pixel : image.pixels) {
        if (!is_mostly_opaque(pixel)) pixel = {255, 255, 255, 255};
    }
    return image;
}

/// Marks the small areas, and the dark ones that are not much larger, such as eyes and noses.
Mosaic with_details_marked(Mosaic mosaic) {
    constexpr double largest_detail = 0.003;
    constexpr double largest_dark_detail = 0.014;
    for (Mosaic::Area& area : mosaic.areas)
        area.is_detail = area_within(area.loops) < (area.is_dark() ? largest_dark_detail : largest_detail);
    return mosaic;
}

void tidy(Patchwork& picture, const Treatment& treatment) {
    dissolve(picture, broad_pixels(picture, 1));
    drop_specks(picture, treatment.least_patch);
}

bool is_all_paper(const Patchwork& picture) {
    return std::ranges::count(picture.labels, Patchwork::paper) == std::ssize(picture.labels);
}

/// True if the picture has few enough patches, and short enough edges, to leave room for passages.
bool is_tidy(const Patchwork& picture) {
    constexpr std::size_t most_patches = 220;
    constexpr std::size_t longest_edges = std::size_t{42} * mosaic_pixels;
    return length_of_edges(picture) <= longest_edges && patches_of(picture).sizes.size() <= most_patches;
}

/// True if the picture's own colours are mostly those of its patches, so that they still show it.
bool is_likeness(const Patchwork& picture, const Image& image) {
    constexpr int near_enough = 130;
    constexpr std::size_t least_percent = 70;
    const auto width = static_cast<std::size_t>(image.width);
    const std::size_t margin = (picture.width - width) / 2;
    std::size_t like = 0;
    std::size_t all = 0;
    for (std::size_t at = 0; at < image.pixels.size(); ++at) {
        const Patchwork::Label label =
            picture.labels[(at / width + margin) * picture.width + at % width + margin];
        if (label == Patchwork::paper) continue;
        const auto [red, green, blue] = picture.colours[label];
        const Pixel pixel = image.pixels[at];
        like += static_cast<std::size_t>(std::abs(pixel.red - red) + std::abs(pixel.green - green) +
                                             std::abs(pixel.blue - blue) <=
                                         near_enough);
        ++all;
    }
    return 100 * like >= least_percent * all;
}

std::variant<Mosaic, Unfitness> reduce(const Image& image) {
    for (const Treatment& treatment : treatments) {
        Patchwork picture = in_few_colours(blurred(image, treatment.softness), treatment.palette);
        even_out(picture, treatment.evening);
        tidy(picture, treatment);
        if (!is_tidy(picture) || !is_likeness(picture, image)) continue;
        const bool is_one_colour = picture.colours.size() == 2;
        clear_ground(picture);
        if (is_all_paper(picture)) return is_one_colour ? Unfitness::blank : Unfitness::too_thin;
        if (treatment.softness == 0) drop_outlines(picture);
        drop_specks(picture, treatment.least_patch);
        if (is_all_paper(picture)) return Unfitness::too_thin;
        return with_details_marked(trace(picture));
    }
    return Unfitness::too_busy;
}

bool is_too_thin(const std::variant<Mosaic, Unfitness>& reduced) {
    const Mosaic* mosaic = std::get_if<Mosaic>(&reduced);
    return (mosaic ? unfitness_of(*mosaic) : std::get<Unfitness>(reduced)) == Unfitness::too_thin;
}

}  // namespace

Mosaic mosaic_of_flat_art(const Image& image) {
    Patchwork picture = in_few_colours(image, for_flat_art.palette);
    tidy(picture, for_flat_art);
    return with_details_marked(trace(picture));
}

std::variant<Mosaic, Unfitness> mosaic_of(const Image& original) {
    constexpr int least_side = 16;
    const Image image = at_working_size(original);
    if (std::min(image.width, image.height) < least_side) return Unfitness::too_thin;
    std::variant<Mosaic, Unfitness> reduced = reduce(image);
    // The insides of a line drawing on a clear ground are areas too.
    if (is_too_thin(reduced) && !std::ranges::all_of(image.pixels, is_mostly_opaque)) {
        std::variant<Mosaic, Unfitness> filled = reduce(on_white(image));
        if (std::holds_alternative<Mosaic>(filled)) return filled;
    }
    return reduced;
}

std::optional<Unfitness> unfitness_of(const Mosaic& mosaic) {
    // On a full page, this is the width of the narrowest corridor.
    constexpr double least_width = 0.025;
    constexpr double least_floor = 0.04;
    double floor = 0;
    for (const Mosaic::Area& area : mosaic.areas) {
        double edge = 0;
        for (const Polyline& loop : area.loops) edge += length_of(loop);
        if (!area.is_detail && 2 * area_within(area.loops) >= least_width * edge)
            floor += area_within(area.loops);
    }
    if (floor < least_floor) return Unfitness::too_thin;
    if (mosaic.areas.size() == 1 && mosaic.areas.front().loops.size() == 1) return Unfitness::one_colour;
    return std::nullopt;
}

}  // namespace mazepress
