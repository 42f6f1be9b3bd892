#include "compiler/pipeline/4_layout/figure/spot_finder.hpp"

namespace mazepress {
namespace {

constexpr double step = 0.25;
/// A gap faces along an axis if that part of its direction is at least this.
constexpr double squarely = 0.99;
constexpr double least_sideways_to_turn = 0.3;

double clamped(double centre, double size, double low, double high) {
    return size <= high - low ? std::clamp(centre, low + size / 2, high - size / 2) : centre;
}

}  // namespace

Box mouth_box(const Site& site, const Gap& gap) {
    return site.placement(mouth_bounds(site.art, gap)).grown(site.wall / 2);
}

bool overlaps_any(const std::vector<Box>& boxes, const Box& probe) {
    return std::ranges::any_of(boxes, [&](const Box& box) { return box.overlaps(probe); });
}

std::optional<Spot> SpotFinder::beside(const Gap& gap, Size size, double slide,
                                       const std::vector<Box>& taken) const {
    if (const auto box = march(gap, size, slide, taken)) return Spot{*box, true};
    if (std::abs(gap.outward.x) < least_sideways_to_turn) return std::nullopt;
    const auto box = march(gap, {size.height, size.width}, slide, taken);
    return box ? std::optional(Spot{*box, false}) : std::nullopt;
}

std::optional<Spot> SpotFinder::beside_picture(const Gap& gap, const Gap& other, Size size,
                                               const Box& picture, const std::vector<Box>& taken) const {
    const double across = (picture.width() + size.width) / 2 + sign_clearance;
    const double down = (picture.height() + size.height) / 2 + sign_clearance;
    const double sunk = (picture.height() - size.height) / 2;
    std::optional<Spot> best;
    const auto rank = [&](const Box& box) {
        const double distance = length(box.centre() - site_.placement(gap.middle));
        return std::pair(length(box.centre() - site_.placement(other.middle)) < distance, distance);
    };
    for (const Point offset : {Point{across, sunk},
                               {across, -sunk},
                               {-across, sunk},
                               {-across, -sunk},
                               {across, 0},
                               {-across, 0},
                               {0, down},
                               {0, -down}}) {
        const Box box = Box::around(picture.centre() + offset, size);
        if (site_.room.contains(box) && is_clear(box, taken) && (!best || rank(box) < rank(best->box))) {
            best = Spot{box};
        }
    }
    return best ? best : beside(gap, size, 0, taken);
}

std::optional<Box> SpotFinder::march(const Gap& gap, Size size, double slide,
                                     const std::vector<Box>& taken) const {
    const Box& room = site_.room;
    if (size.width > room.width() || size.height > room.height()) return std::nullopt;
    const Point out = gap.outward;
    Point origin = site_.placement(gap.middle);
    // At a corner, a label lines up with the maze's edge instead of overhanging it.
    if (std::abs(out.y) > squarely) origin.x = clamped(origin.x, size.width, maze_.left, maze_.right);
    if (std::abs(out.x) > squarely) origin.y = clamped(origin.y, size.height, maze_.top, maze_.bottom);
    origin = origin + Point{-out.y, out.x} * slide;

    const double nearest =
        (std::abs(out.x) * size.width + std::abs(out.y) * size.height) / 2 + site_.wall / 2 + sign_clearance;
    const Point aside{-out.y, out.x};
    const double half_across = (std::abs(aside.x) * size.width + std::abs(aside.y) * size.height) / 2;
    const auto in_room = [&](Point centre) {
        return Point{clamped(centre.x, size.width, room.left, room.right),
                     clamped(centre.y, size.height, room.top, room.bottom)};
    };
    for (int steps = 0;; ++steps) {
        const Point wanted = origin + out * (nearest + steps * step);
        const Point centre = in_room(wanted);
        // A wall that runs out beside the gap is side-stepped, or the box would follow it to its end.
        const double side_step = std::min(2 * steps * step, half_across);
        for (const double shift : {0.0, side_step, -side_step}) {
            const Box box = Box::around(in_room(centre + aside * shift), size);
            if (is_clear(box, taken)) return box;
        }
        // Once the room's edge has held it back this far, it would no longer be beside its gap.
        const double held_back =
            faces_up_or_down(gap) ? std::abs(wanted.y - centre.y) : length(wanted - centre);
        if (held_back > std::max(size.width, size.height) / 2) return std::nullopt;
    }
}

/// True if the way to open paper is free in one of the four directions, as it never is from inside the
/// maze.
bool SpotFinder::is_outdoors(Point point) const {
    constexpr double far = 1e5;
    return std::ranges::any_of(
        std::array{Point{0, -far}, Point{0, far}, Point{-far, 0}, Point{far, 0}},
        [&](Point way) { return !touches_rim(Box::spanning(point, point + way).grown(0.01)); });
}

bool SpotFinder::touches_rim(const Box& box) const {
    const Placement to_grid{site_.placement.origin * (-1 / site_.placement.scale), 1 / site_.placement.scale};
    return overlaps_any(*site_.art.rim_cover, to_grid(box));
}

bool SpotFinder::is_clear(const Box& box, const std::vector<Box>& taken) const {
    const Box spaced = box.grown(sign_clearance - 0.01);
    return !overlaps_any(site_.occupied, spaced) && !overlaps_any(taken, spaced) &&
           !touches_rim(spaced.grown(site_.wall / 2)) && is_outdoors(box.centre());
}

}  // namespace mazepress
