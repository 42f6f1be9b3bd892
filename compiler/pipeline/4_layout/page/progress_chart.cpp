#include "compiler/pipeline/4_layout/page/pages.hpp"

namespace mazepress {
void draw_progress_chart(Canvas& canvas, const Box& area, std::size_t first, std::size_t last) {
    constexpr double widest_pitch = 34;
    constexpr double least_pitch = 7.5;
    // These are shares of the pitch.
    constexpr double ring = 0.8;
    constexpr double ring_line = 0.035;
    constexpr double numeral = 0.27;
    const std::size_t count = last - first + 1;
    const auto extent = [&](std::size_t across) {
        const std::size_t down = (count + across - 1) / across;
        return Size{static_cast<double>(across), static_cast<double>(down)};
    };
    std::size_t across = 1;
    for (std::size_t tried = 2; tried <= count; ++tried) {
        if (scale_to_fit(extent(tried), area.size()) > scale_to_fit(extent(across), area.size()))
            across = tried;
    }
    const double pitch = std::min(widest_pitch, scale_to_fit(extent(across), area.size()));
    if (pitch < least_pitch) canvas.fail_for_room("room-for-chart"_msg);

    Polyline centres;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t row = index / across;
        const bool runs_left = (row % 2 == 1) != canvas.pack().language.right_to_left;
        const Point place{static_cast<double>(runs_left ? across - 1 - index % across : index % across) + 0.5,
                          static_cast<double>(row) + 0.5};
        centres.push_back(area.centre() +
                          (place - Point{extent(across).width, extent(across).height} * 0.5) * pitch);
    }
    auto way = std::make_shared<Path>();
    add_polyline(*way, centres);
    const Colour colour = canvas.colours().wall.value_or(black);
    const double line = std::max(thinnest_line, ring_line * pitch);
    canvas.stroke(std::move(way), {}, 2.5 * line, colour);
    const double points = numeral * pitch / canvas.scaled(point);
    for (std::size_t index = 0; index < count; ++index) {
        canvas.disc(centres[index], ring * pitch, colour);
        canvas.disc(centres[index], ring * pitch - 2 * line, white);
        const Block number =
            canvas.set({std::to_string(first + index)}, {points, points, Weight::regular, black}, unbounded);
        canvas.text(number.lines.front(), centres[index] - number.lines.front().ink.centre() * number.size,
                    number.size);
    }
}

}  // namespace mazepress
