#include <algorithm>

#include "compiler/readers/mosaic/patchwork.hpp"

namespace mazepress {

namespace {

/// A line is at most twice this many pixels wide.
constexpr std::size_t widest_reach = 20;

bool is_dark(const std::array<std::uint8_t, 3>& colour) {
    constexpr int palest_outline = 110;
    return std::ranges::max(colour) <= palest_outline;
}

using PixelFlags = std::vector<std::uint8_t>;

/// The long, dark lines of a picture. A short one, such as a smile, is a detail.
struct Lines {
    PixelFlags pixels;
    std::size_t width = 0;  ///< It is 0 if there are too few to be outlines.
};

Lines lines_in(const Patchwork& picture) {
    constexpr std::size_t shortest_edge = 900;
    constexpr std::size_t least_edge_in_all = 1800;
    Patchwork shade{picture.width, picture.labels};
    for (Patchwork::Label& label : shade.labels) label = is_dark(picture.colours[label]) ? 1 : 0;
    const PixelFlags is_broad = broad_pixels(shade, widest_reach);
    for (std::size_t at = 0; at < is_broad.size(); ++at) {
        if (is_broad[at] != 0) shade.labels[at] = 0;
    }

    const Patches patches = patches_of(shade);
    std::vector<std::size_t> edges(patches.sizes.size());
    for (std::size_t at = picture.width; at < shade.labels.size(); ++at) {
        for (const std::size_t other : {at - 1, at - picture.width}) {
            if (shade.labels[at] != shade.labels[other])
                ++edges[patches.of_pixel[shade.labels[at] == 1 ? at : other]];
        }
    }
    Lines lines{PixelFlags(shade.labels.size())};
    std::ranges::transform(patches.of_pixel, lines.pixels.begin(),
                           [&](std::uint32_t patch) { return edges[patch] >= shortest_edge; });
    std::size_t edge = 0;
    for (const std::size_t own : edges) edge += own >= shortest_edge ? own : 0;
    if (edge >= least_edge_in_all)
        lines.width = 2 * static_cast<std::size_t>(std::ranges::count(lines.pixels, 1)) / edge + 1;
    return lines;
}

/// Gives the lines one colour, and dissolves the fringes that a JPEG or a small picture has beside them.
void clean(Patchwork& picture, const Lines& lines) {
    constexpr std::size_t reach_of_a_fringe = 3;
    const auto darkest = std::ranges::min_element(
        picture.colours, {}, [](const auto& colour) { return std::ranges::max(colour); });
    PixelFlags is_firm = broad_pixels(picture, reach_of_a_fringe);
    for (std::size_t at = 0; at < is_firm.size(); ++at) {
        is_firm[at] |= static_cast<std::uint8_t>(is_dark(picture.colours[picture.labels[at]]));
        if (lines.pixels[at] != 0)
            picture.labels[at] = static_cast<Patchwork::Label>(darkest - picture.colours.begin());
    }
    dissolve(picture, std::move(is_firm));
}

}  // namespace

void drop_outlines(Patchwork& picture) {
    constexpr std::size_t least_reach = 7;
    const Lines drawn = lines_in(picture);
    if (drawn.width == 0) return;
    clean(picture, drawn);
    // A square of this reach fits in no line, nor where lines meet.
    const std::size_t reach = std::clamp(drawn.width, least_reach, widest_reach);
    const PixelFlags is_line = lines_in(picture).pixels;
    const std::vector<Patchwork::Label> before = picture.labels;
    PixelFlags is_firm = broad_pixels(picture, reach);
    for (std::size_t at = 0; at < before.size(); ++at)
        is_firm[at] |= static_cast<std::uint8_t>(is_line[at] == 0);

    // Each area that the lines enclose gets a label of its own, or two of one colour would run together.
    Patchwork apart = picture;
    const Patches patches = patches_of(picture);
    if (patches.sizes.size() + picture.colours.size() >= Mosaic::paper) return;
    apart.colours.resize(picture.colours.size() + patches.sizes.size());
    for (std::size_t at = 0; at < before.size(); ++at) {
        if (before[at] == Patchwork::paper) continue;
        apart.labels[at] = static_cast<Patchwork::Label>(picture.colours.size() + patches.of_pixel[at]);
        apart.colours[apart.labels[at]] = picture.colours[before[at]];
    }
    const std::vector<Patchwork::Label> with_lines = apart.labels;
    dissolve(apart, is_firm);

    const PixelFlags is_near_a_border = pixels_near_edges(apart, reach + 1);
    for (std::size_t at = 0; at < before.size(); ++at) {
        if (is_near_a_border[at] == 0) apart.labels[at] = with_lines[at];
    }
    picture = std::move(apart);
}

}  // namespace mazepress
