#include "compiler/pipeline/4_layout/canvas/ornaments.hpp"

#include "core/art/tokens.hpp"

namespace mazepress {
namespace {

constexpr double frame_dot = 1.1;
constexpr double frame_band = 4.5;

/// Each dot is a very short line, to be drawn with round ends.
void add_dots(Path& path, Point from, Point to) {
    constexpr double pitch = 4;
    const int count = std::max(1, static_cast<int>(length(to - from) / pitch));
    for (int dot = 0; dot < count; ++dot) {
        const Point at = from + (to - from) * (1.0 * dot / count);
        add_polyline(path, {at, at + unit(to - from) * 0.01});
    }
}

}  // namespace

void draw_stars(Canvas& canvas, Point centre, double height, int filled, std::optional<Colour> ink) {
    static const std::shared_ptr<const Path> star = kept(path_of(Emblem::star));
    const Colour colour = ink.value_or(canvas.colours().title.value_or(black));
    const double pitch =
        width_of_stars(height) / most_stars * (canvas.leading_side() == Align::left ? 1 : -1);
    for (int place = 0; place < most_stars; ++place) {
        const Placement placement{centre + Point{(place - (most_stars - 1) / 2.0) * pitch, 0},
                                  (height - thinnest_line) / 2};
        if (place < filled) canvas.add(Fill{{star, placement}, colour});
        canvas.stroke(star, placement, thinnest_line, colour);
    }
}

void draw_frame(Canvas& canvas, const Box& area) {
    const Box box = area.grown(-frame_dot / 2);
    if (frame_depth(canvas.sheet()) == 0) return;
    const Colour colour = canvas.colours().title.value_or(quiet_grey);
    auto path = std::make_shared<Path>();
    Polyline corners = corners_of(box);
    corners.push_back(box.top_left());
    if ((*canvas.sheet().theme)->frame == Frame::line) {
        add_polyline(*path, corners);
        return canvas.stroke(std::move(path), {}, thinnest_line, colour);
    }
    for (std::size_t side = 0; side < 4; ++side) add_dots(*path, corners[side], corners[side + 1]);
    canvas.stroke(std::move(path), {}, frame_dot, colour);
}

double frame_depth(const Sheet& sheet) {
    return *sheet.theme && (*sheet.theme)->frame != Frame::none ? frame_band : 0;
}

}  // namespace mazepress
