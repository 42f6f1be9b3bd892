#include "compiler/readers/illustration/cut_out.hpp"

#include <algorithm>

#include "core/geometry/regions.hpp"

namespace mazepress {
namespace {

/// Inks all but the clear or white pixels that can be reached from the image's edge.
Mask figure_in(const Image& image) {
    constexpr std::uint8_t most_clear = 40;
    constexpr std::uint8_t least_white = 236;
    const bool has_no_alpha = is_opaque(image);
    Mask figure = Mask::blank(image.width, image.height);
    std::ranges::fill(figure.ink, 1);
    std::vector<std::array<int, 2>> due;
    const auto visit = [&](int x, int y) {
        if (!figure.at(x, y)) return;
        const Pixel pixel = image.pixels[figure.index(x, y)];
        if (has_no_alpha ? std::min({pixel.red, pixel.green, pixel.blue}) < least_white
                         : pixel.alpha > most_clear)
            return;
        figure.ink[figure.index(x, y)] = 0;
        due.push_back({x, y});
    };
    for (int x = 0; x < image.width; ++x) {
        for (const int y : {0, image.height - 1}) visit(x, y);
    }
    for (int y = 0; y < image.height; ++y) {
        for (const int x : {0, image.width - 1}) visit(x, y);
    }
    while (!due.empty()) {
        const auto [x, y] = due.back();
        due.pop_back();
        for (const int step : {-1, 1}) {
            visit(x + step, y);
            visit(x, y + step);
        }
    }
    return figure;
}

}  // namespace

Illustration cut_out(const Illustration& picture) {
    constexpr int pixels_across = 360;
    constexpr double edge_to_side = 0.025;
    const Mask figure = figure_in(shrunk(pixels_in(*picture.image), pixels_across));
    const Path edges = edges_of(figure);
    const auto outline = std::make_shared<const Path>(
        edges.steps() == 0 ? path_round(picture.bounds)
                           : edges.transformed(stretching_over({0, 0, picture.bounds.width() / figure.width,
                                                                picture.bounds.height() / figure.height})));
    const Box bounds = outline->bounds();
    const double edge = edge_to_side * std::max(bounds.width(), bounds.height());
    const auto pixels = std::make_shared<const Drawing>(Drawing{{Picture{picture.image, picture.bounds}}});
    return {.drawing = std::make_shared<const Drawing>(
                Drawing{{Stroke{outline, {}, edge, white}, Fill{{outline}, white}, Clip{{outline}, pixels}}}),
            .bounds = bounds.grown(edge / 2),
            .coarsest = 1};
}

}  // namespace mazepress
