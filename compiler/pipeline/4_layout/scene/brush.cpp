#include "compiler/pipeline/4_layout/scene/brush.hpp"

#include <algorithm>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/pipeline/4_layout/figure/legibility.hpp"

namespace mazepress {
namespace {

/// Any number of poses up to six divides this.
constexpr std::size_t pose_cycle = 60;

/// As pale as the printer allows, so that a crayon shows on it.
Colour tint_for(const Pack& pack) {
    constexpr double usual_percent = 11;
    const double least = *pack.printer ? pack.printer->value().least_tint.as_percent() : 0;
    return Colour::grey(1 - std::max(usual_percent, least) / 100);
}

}  // namespace

Brush::Brush(Canvas& canvas, std::uint64_t seed)
    : canvas_(canvas),
      tint_(tint_for(canvas.pack())),
      random_(to_utf16(std::to_string(seed))),
      pose_(random_.below(pose_cycle)) {}

Colour Brush::ink(const Colour& colour, InBlack in_black) const {
    if (is_in_colour()) return colour;
    if (in_black == InBlack::line) return black;
    return in_black == InBlack::tint ? tint_ : white;
}

double Brush::between(double least, double most) {
    constexpr std::size_t steps = 4096;
    return least + (most - least) * random_.below(steps) / steps;
}

void Brush::fill(const SharedPath& path, const Colour& colour, InBlack in_black, Point shift) {
    if (path && (is_in_colour() || in_black != InBlack::nothing))
        canvas_.add(Fill{{path, {shift}}, ink(colour, in_black)});
}

void Brush::stroke(const SharedPath& path, double width, const Colour& colour, InBlack in_black, Point shift,
                   Ends ends) {
    if (path && (is_in_colour() || in_black != InBlack::nothing))
        canvas_.add(Stroke{path, {shift}, std::max(width, thinnest_line), ink(colour, in_black), ends});
}

void Brush::shape(const Path& path, const Colour& colour) {
    const SharedPath area = snapped(path);
    if (!is_in_colour()) stroke(area, 2 * fine_pen, black, InBlack::line);
    fill(area, colour, InBlack::paper);
}

void Brush::outlined(const Path& path, const Colour& colour) {
    const SharedPath area = snapped(path);
    stroke(area, 2 * fine_pen, darker(colour, 0.55), InBlack::line);
    fill(area, colour, InBlack::paper);
}

void Brush::line(const Path& path, double width, const Colour& colour) {
    stroke(snapped(path), is_in_colour() ? width : fine_pen, colour, InBlack::line);
}

void Brush::within(const Area& area, const std::function<void()>& paint) {
    std::shared_ptr<const Drawing> inside = canvas_.apart(paint);
    if (!inside->items.empty()) canvas_.add(Clip{area, std::move(inside)});
}

Size Brush::size_in(const Setting<PictureName>& name, Size room) const {
    constexpr double least_side_kept_sharp = 25;
    const Illustration& art = art_of(name, std::min(room.width, room.height));
    const Size own = art.bounds.size();
    double scale = std::max(0.0, scale_to_fit(own, room));
    if (art.coarsest && !may_blur_) {
        const double sharp = *art.coarsest * inch / sharp_dots_per_inch(canvas_.pack());
        scale = std::min(scale, std::max(sharp, least_side_kept_sharp / std::max(own.width, own.height)));
    }
    return {own.width * scale, own.height * scale};
}

void Brush::picture(const Setting<PictureName>& name, const Box& box, Facing facing) {
    constexpr double least_side = 3;
    const Size size = size_in(name, box.size());
    const double side = std::max(size.width, size.height);
    if (side < least_side) return;
    const Illustration& art = art_of(name, side);
    check_resolution(canvas_, name, art, side);
    canvas_.illustrate(art, Box::around(box.centre(), size), facing);
}

}  // namespace mazepress
