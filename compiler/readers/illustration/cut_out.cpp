#include "compiler/readers/illustration/cut_out.hpp"

#include <algorithm>

#include "core/geometry/regions.hpp"

namespace mazepress {
namespace {

int whiteness_of(const Pixel& pixel) {
    return std::min({pixel.red, pixel.green, pixel.blue});
}

/// A background is as pale as the image's corners, so that a figure that is only a little darker is kept.
int least_white_in(const Image& image) {
    constexpr int darkest_background = 232;
    constexpr int noise = 5;
    return std::max(darkest_background,
                    std::max(whiteness_of(image.pixels.front()), whiteness_of(image.pixels.back())) - noise);
}

/// Inks all but the clear or white pixels that can be reached from the image's edge.
Mask figure_in(const Image& image) {
    constexpr std::uint8_t most_clear = 40;
    const int least_white = least_white_in(image);
    const bool has_no_alpha = is_opaque(image);
    Mask figure = Mask::blank(image.width, image.height);
    std::ranges::fill(figure.ink, 1);
    std::vector<std::array<int, 2>> due;
    const auto visit = [&](int x, int y) {
        if (!figure.at(x, y)) return;
        const Pixel pixel = image.pixels[figure.index(x, y)];
        if (has_no_alpha ? whiteness_of(pixel) < least_white : pixel.alpha > most_clear) return;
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

/// True if no one piece of the figure is most of it, as when a white body has been taken for background.
bool is_in_pieces(const Mask& figure) {
    double whole = 0;
    double largest = 0;
    for (const Polyline& piece : flatten(edges_of(figure))) {
        whole += std::abs(area_of(piece));
        largest = std::max(largest, std::abs(area_of(piece)));
    }
    return largest < 0.85 * whole;
}

/// Inks all that lies between two inked pixels of a row, and then of a column.
void join_pieces(Mask& figure) {
    for (const bool by_rows : {true, false}) {
        const int length = by_rows ? figure.width : figure.height;
        for (int line = 0; line < (by_rows ? figure.height : figure.width); ++line) {
            const auto ink = [&](int along) -> auto& {
                return figure.ink[by_rows ? figure.index(along, line) : figure.index(line, along)];
            };
            int first = 0;
            int last = length - 1;
            while (first < last && !ink(first)) ++first;
            while (first < last && !ink(last)) --last;
            for (int along = first; along < last; ++along) ink(along) = 1;
        }
    }
}

}  // namespace

Illustration cut_out(const Illustration& picture) {
    constexpr int pixels_across = 360;
    constexpr double edge_to_side = 0.025;
    const Image image = shrunk(pixels_in(*picture.image), pixels_across);
    Mask figure = figure_in(image);
    if (is_opaque(image) && is_in_pieces(figure)) join_pieces(figure);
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
