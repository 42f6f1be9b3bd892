#include "core/flow/pen.hpp"

#include "core/geometry/lines.hpp"

namespace mazepress::flow {

namespace {

constexpr double pixels_to_a_cell = 3;

/// A wall does not crowd this many of those that lead up to it.
constexpr WallId own_walls = 4;

/// A lane's wall of fewer steps would be a speck.
constexpr WallId fewest_steps = 3;

}  // namespace

Pen::Pen(WallPlan& plan, AreaId area, const std::vector<Polyline>& loops, std::vector<Polyline> form)
    : plan_(plan),
      area_(area),
      form_(std::move(form)),
      bounds_(bounds_of(loops)),
      inside_(Mask::blank(static_cast<int>(bounds_.width() * pixels_to_a_cell) + 1,
                          static_cast<int>(bounds_.height() * pixels_to_a_cell) + 1)) {
    Point sum;
    double count = 0;
    scan(loops, Winding::non_zero, {bounds_.top_left(), pixels_to_a_cell, inside_.width, inside_.height},
         [&](int y, int first, int end) {
             std::fill_n(inside_.ink.data() + inside_.index(first, y), end - first, 1);
             sum = sum + Point{(first + end) / 2.0, y + 0.5} * (end - first);
             count += end - first;
         });
    heart_ = count == 0 ? bounds_.centre() : bounds_.top_left() + sum * (1 / count / pixels_to_a_cell);
}

double Pen::reach_from(Point at) const {
    return length({std::max(at.x - bounds_.left, bounds_.right - at.x),
                   std::max(at.y - bounds_.top, bounds_.bottom - at.y)});
}

bool Pen::covers(Point at) const {
    const Point pixel = (at - bounds_.top_left()) * pixels_to_a_cell;
    return pixel.x >= 0 && pixel.y >= 0 && inside_.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
}

void Pen::spare(const Box& place) {
    for (int y = 0; y < inside_.height; ++y) {
        for (int x = 0; x < inside_.width; ++x) {
            const Point at = bounds_.top_left() + Point{x + 0.5, y + 0.5} * (1 / pixels_to_a_cell);
            if (place.contains(Box::around(at, {}))) inside_.ink[inside_.index(x, y)] = 0;
        }
    }
}

bool Pen::is_free(Point at) const {
    return covers(at) && !plan_.nearest(at, least_apart);
}

void Pen::lane(const Polyline& curve) {
    if (curve.size() < 2) return;
    Polyline points = resampled(curve, wall_step);
    const bool is_ring = curve.front() == curve.back();
    if (is_ring) {
        // A ring that is broken starts at a break, so that it has no other.
        points.pop_back();
        std::ranges::rotate(points, std::ranges::find_if(points, [&](Point at) { return !is_free(at); }));
    }

    const WallId first_of_curve = plan_.wall_count();
    WallId first_of_run = first_of_curve;
    std::optional<NodeId> last;
    const auto lift = [&] {
        if (plan_.wall_count() - first_of_run < fewest_steps) {
            for (WallId wall = first_of_run; wall < plan_.wall_count(); ++wall) plan_.remove(wall);
        }
        first_of_run = plan_.wall_count();
        last.reset();
    };
    for (std::size_t at = 0; at < points.size(); ++at) {
        const bool is_closing = is_ring && at + own_walls >= points.size();
        const auto crowds = [&](WallId wall) {
            return wall < first_of_curve ||
                   !((wall >= first_of_run && wall + own_walls >= plan_.wall_count()) ||
                     (is_closing && wall < first_of_curve + own_walls));
        };
        if (!covers(points[at]) || plan_.nearest(points[at], least_apart, crowds)) {
            lift();
            continue;
        }
        const NodeId node = plan_.add_node(points[at]);
        if (last) plan_.add({{*last, node}, WallKind::lane, {area_, area_}});
        last = node;
    }
    if (is_ring && last && first_of_curve < plan_.wall_count() && !plan_[first_of_curve].is_gone) {
        const NodeId start = plan_[first_of_curve].ends[0];
        if (plan_.at(start) == points.front()) plan_.add({{*last, start}, WallKind::lane, {area_, area_}});
    }
    lift();
}

void Pen::tile_edge(const Polyline& edge) {
    if (!bounds_.grown(1).overlaps(bounds_of(edge).grown(1))) return;
    const auto is_no_tile = [&](WallId wall) { return plan_[wall].kind != WallKind::tile; };
    const auto fits = [&](Point at) { return covers(at) && !plan_.nearest(at, least_apart, is_no_tile); };
    const Polyline points = resampled(edge, wall_step);
    std::vector<bool> fitting;
    for (const Point at : points) fitting.push_back(fits(at));
    // A whole straight edge needs only one wall.
    const bool is_whole = edge.size() == 2 && std::ranges::count(fitting, false) == 0;
    const std::size_t stride = is_whole ? points.size() - 1 : 1;
    for (std::size_t at = stride; at < points.size(); at += stride) {
        if (!fitting[at - stride] || !fitting[at]) continue;
        const NodeId from = plan_.shared_node(points[at - stride]);
        plan_.add({{from, plan_.shared_node(points[at])}, WallKind::tile, {area_, area_}});
    }
}

void Pen::tint(const Polyline& tile) {
    const Box own = bounds_of(tile);
    if (bounds_.contains(own)) return add_polyline(motif_, tile);
    if (!bounds_.overlaps(own)) return;
    Polyline ring = tile;
    ring.push_back(tile.front());
    ring = subdivided(ring, wall_step / 2);
    for (Point& at : ring)
        at = {std::clamp(at.x, bounds_.left, bounds_.right), std::clamp(at.y, bounds_.top, bounds_.bottom)};
    constexpr double straight_enough = 0.002;
    add_polyline(motif_, simplified(ring, straight_enough));
}

}  // namespace mazepress::flow
