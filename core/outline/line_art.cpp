#include <algorithm>

#include "core/outline/blots.hpp"
#include "core/outline/silhouette.hpp"

namespace mazepress {
namespace {

// Both are shares of the drawing's longer side.
constexpr double widest_gap = 0.04;
constexpr double boldest_line = 0.045;

/// Spreads one shade by a disc of this radius.
Mask spread(const Mask& mask, std::uint8_t shade, int radius) {
    std::vector<int> reach;
    for (int rise = 0; rise <= radius; ++rise)
        reach.push_back(static_cast<int>(std::sqrt(radius * radius - rise * rise)));
    Mask result = mask;
    const Blots blots(mask, shade, Touching::at_sides);
    for (const Blots::Run& run : blots.runs()) {
        for (int y = std::max(0, run.y - radius); y <= std::min(mask.height - 1, run.y + radius); ++y) {
            const int aside = reach[static_cast<std::size_t>(std::abs(y - run.y))];
            const int first = std::max(0, run.first - aside);
            std::fill_n(result.ink.data() + mask.index(first, y),
                        std::min(mask.width, run.end + aside) - first, shade);
        }
    }
    return result;
}

Mask with_border(const Mask& mask, int border) {
    Mask larger = Mask::blank(mask.width + 2 * border, mask.height + 2 * border);
    for (int y = 0; y < mask.height; ++y) {
        std::copy_n(mask.ink.data() + mask.index(0, y), mask.width,
                    larger.ink.data() + larger.index(border, y + border));
    }
    return larger;
}

}  // namespace

Mask filled_to_contour(const Mask& drawing) {
    const int radius =
        std::max(1, static_cast<int>(widest_gap / 2 * std::max(drawing.width, drawing.height)));
    Mask figure = spread(with_border(drawing, radius + 2), 1, radius);
    Blots(figure, 0, Touching::at_sides).repaint(figure, 1, [](const Blots::Run& run) {
        return !run.meets_edge;
    });
    figure = spread(figure, 0, radius);

    const Blots figures(figure, 1, Touching::at_corners_too);
    std::size_t largest = 0;
    for (const Blots::Run& run : figures.runs()) largest = std::max(largest, run.area);
    figures.repaint(figure, 0, [&](const Blots::Run& run) { return run.area < largest; });
    return figure;
}

std::optional<Mask> filled_if_line_art(const Mask& picture) {
    double ink = 0;
    double edges = 0;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (!picture.at(x, y)) continue;
            ++ink;
            edges += (picture.at(x - 1, y) ? 0 : 1) + (picture.at(x, y - 1) ? 0 : 1);
        }
    }
    if (ink > edges * boldest_line * std::max(picture.width, picture.height)) return std::nullopt;
    Mask filled = filled_to_contour(picture);
    return static_cast<double>(std::ranges::count(filled.ink, 1)) > 2 * ink ? std::optional(std::move(filled))
                                                                            : std::nullopt;
}

}  // namespace mazepress
