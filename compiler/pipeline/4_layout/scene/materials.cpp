#include "compiler/pipeline/4_layout/scene/materials.hpp"

namespace mazepress {

void Bumps::add(Brush& brush, Point edge, Point inward) {
    const auto size = static_cast<std::size_t>(brush.between(0, sizes.size()));
    if (!dots_.at(size)) dots_.at(size) = std::make_shared<Path>();
    add_dot(*dots_.at(size), edge + inward * (sizes.at(size) * largest_ / 2));
}

void Bumps::paint(Brush& brush, double growth, const Colour& colour, InBlack in_black, Point shift) {
    for (std::size_t size = 0; size < sizes.size(); ++size)
        brush.stroke(dots_.at(size), sizes.at(size) * largest_ + 2 * growth, colour, in_black, shift);
}

void paint_plain_lanes(Brush& brush, const Mood& mood, const Approaches& approaches, double width) {
    Path all = approaches.lanes;
    all.append(approaches.clearings, {});
    const SharedPath lanes = snapped(all);
    brush.stroke(lanes, width + 2 * fine_pen, darker(mood.floor, 0.3), InBlack::nothing);
    brush.stroke(lanes, width, mood.floor, InBlack::paper);
    brush.fill(snapped(approaches.clearings), mood.floor, InBlack::paper);
}

}  // namespace mazepress
