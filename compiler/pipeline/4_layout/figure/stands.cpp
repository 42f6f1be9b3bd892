#include "compiler/pipeline/4_layout/figure/stands.hpp"

#include "compiler/model/manifest/look.hpp"
#include "core/geometry/path.hpp"

namespace mazepress {
namespace {

constexpr double picture_air = 0.8;
// What each fault adds to a stand's cost, which is otherwise its distance from the gap in picture sides.
constexpr double cost_of_misleading = 20;
constexpr double cost_of_drifting = 5;
constexpr double cost_of_no_arrow = 2;
// The directions that are tried, in turns from straight out of the gap.
constexpr std::array arrow_bends{0.0, -0.25, 0.25};
constexpr std::array picture_turns{0.0, -0.06, 0.06, -0.12, 0.12};
// An arrow's length follows the picture's side, between two limits.
constexpr double arrow_to_picture = 0.22;
constexpr double shortest_arrow = 3;
constexpr double longest_arrow = 8.5;
constexpr double arrow_step = 0.4;
constexpr double barb_spread = 0.72;

/// Keeps a picture off the text above and below.
constexpr double air_from_text = 2;

Point turned(Point heading, double turns) {
    const Point turn = direction(turns);
    return heading * -turn.y + Point{-heading.y, heading.x} * turn.x;
}

class StandFinder {
public:
    StandFinder(const Site& site, const TableauGate& gate, double side, Standard standard)
        : site_(site), finder_(site), gate_(gate), side_(side), tries_hard_(standard == Standard::passable) {}

    /// The cheapest stand is straight out from the gap. One beside the gap has a bent arrow.
    std::vector<Stand> find(Point other_gap) const {
        std::vector<Stand> stands;
        for (const double bend : arrow_bends) {
            const std::optional<Arrow> arrow =
                gate_.has_arrow ? arrow_towards(turned(gate_.gap.outward, bend)) : std::nullopt;
            add_stands(bend, arrow, other_gap, stands);
            if (arrow && tries_hard_) add_stands(bend, std::nullopt, other_gap, stands);
        }
        return stands;
    }

private:
    void add_stands(double bend, const std::optional<Arrow>& arrow, Point other_gap,
                    std::vector<Stand>& stands) const {
        const Point gap = site_.placement(gate_.gap.middle);
        const Box near = arrow ? arrow->box() : Box::spanning(gap, gap);
        for (const double turns : picture_turns) {
            const std::optional<Box> box = box_against(near, turned(gate_.gap.outward, bend + turns));
            if (!box) continue;
            const double distance = length(box->centre() - gap);
            const bool misleads = length(box->centre() - other_gap) < distance;
            const bool is_adrift = arrow ? !belong_together(*box, *arrow) : gate_.has_arrow;
            const double penalty = (misleads ? cost_of_misleading : 0) + (is_adrift ? cost_of_drifting : 0) +
                                   (arrow ? 0 : cost_of_no_arrow);
            stands.push_back({Post{*box, arrow},
                              distance / side_ + std::abs(turns) + std::abs(bend) + penalty,
                              !misleads && !is_adrift});
        }
    }

    bool belong_together(const Box& picture, const Arrow& arrow) const {
        // An arrow that points at a picture must point more exactly than one that leaves it.
        const double least_cosine = gate_.is_way_in ? 0.5 : 0.75;
        const double farthest = 0.12 * side_ + 3;
        const Point end = gate_.is_way_in ? arrow.tail : arrow.tip;
        const bool is_in_line = dot(unit(end - arrow.bend), unit(picture.centre() - end)) > least_cosine;
        return is_in_line && picture.grown(farthest).contains(Box::spanning(end, end));
    }

    /// An arrow at the gap that bends to `heading`. None if the walls round the gap leave it no room.
    std::optional<Arrow> arrow_towards(Point heading) const {
        const Point out = gate_.gap.outward;
        const double straight = std::clamp(arrow_to_picture * side_, shortest_arrow, longest_arrow);
        const double line = std::max(thinnest_line, straight / longest_arrow);
        const double leg = straight * (dot(heading, out) > 0.5 ? 0.5 : 0.95);

        const double clearance = (site_.wall + line) / 2 + arrow_step;
        for (int step = 0; step < 12; ++step) {
            const Point near = site_.placement(gate_.gap.middle + out * site_.art.mouth) +
                               out * (clearance + 0.1 + arrow_step * step);
            const Point bend = near + out * leg;
            const Point far = bend + heading * leg;
            const Arrow arrow = gate_.is_way_in ? Arrow{far, bend, near, line} : Arrow{near, bend, far, line};
            const auto touches = [&](Point at) {
                return finder_.touches_rim(Box::spanning(at, at).grown(clearance));
            };
            const std::array points{near,
                                    midpoint(near, bend),
                                    midpoint(midpoint(near, far), bend),
                                    midpoint(bend, far),
                                    far,
                                    arrow.barbs()[0],
                                    arrow.barbs()[1]};
            if (std::ranges::none_of(points, touches)) return arrow;
        }
        return std::nullopt;
    }

    /// A box for the picture on that side of `near`, pushed out from the maze until it is clear.
    std::optional<Box> box_against(const Box& near, Point way) const {
        const int most_pushes = tries_hard_ ? 70 : 14;
        const double side = std::min(side_, gate_.largest_side);
        const Size size{gate_.picture->width * side, gate_.picture->height * side};
        const double spacing = picture_air + sign_clearance;
        const Point apart{(size.width + near.width()) / 2 + spacing,
                          (size.height + near.height()) / 2 + spacing};
        const Point start = near.centre() + way * std::min(apart.x / std::max(1e-9, std::abs(way.x)),
                                                           apart.y / std::max(1e-9, std::abs(way.y)));
        for (int pushes = 0; pushes < most_pushes; ++pushes) {
            const Box box = Box::around(start + gate_.gap.outward * (pushes * side / 16), size);
            if (!box.grown(picture_air).overlaps(near) && finder_.is_clear(box.grown(picture_air), {}))
                return box;
        }
        return std::nullopt;
    }

    const Site& site_;
    SpotFinder finder_;
    const TableauGate& gate_;
    double side_;
    bool tries_hard_;
};

}  // namespace

std::array<Point, 2> Arrow::barbs() const {
    const Point back = unit(bend - tip) * (3 * line);
    const Point aside = Point{-back.y, back.x} * barb_spread;
    return {tip + back + aside, tip + back - aside};
}

Box Arrow::box() const {
    return Box::spanning(tail, tip)
        .joined(Box::spanning(tip, midpoint(midpoint(tail, tip), bend)))
        .joined(Box::spanning(barbs()[0], barbs()[1]))
        .grown(line / 2);
}

Box extent_of(const Post& post) {
    const Box picture = post.picture.inset(0, -air_from_text);
    return post.arrow ? picture.joined(post.arrow->box()) : picture;
}

bool collide(const Post& one, const Post& other) {
    const auto meets = [&](const Box& box) {
        return box.overlaps(other.picture) || (other.arrow && box.overlaps(other.arrow->box()));
    };
    return meets(one.picture.grown(2 * picture_air)) ||
           (one.arrow && meets(one.arrow->box().grown(picture_air)));
}

std::vector<Stand> find_stands(const Site& site, const TableauGate& gate, Point other_gap, double side,
                               Standard standard) {
    return StandFinder(site, gate, side, standard).find(other_gap);
}

void draw_arrow(Canvas& canvas, const Arrow& arrow, Point origin, const Colour& colour, double edge) {
    auto path = std::make_shared<Path>();
    path->move_to(arrow.tail);
    bend_to(*path, arrow.tail, arrow.bend, arrow.tip);
    add_polyline(*path, {arrow.barbs()[0], arrow.tip, arrow.barbs()[1]});
    canvas.stroke(std::move(path), {origin}, arrow.line + 2 * edge, colour);
}

}  // namespace mazepress
