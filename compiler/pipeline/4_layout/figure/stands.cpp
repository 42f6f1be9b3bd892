#include "compiler/pipeline/4_layout/figure/stands.hpp"

#include "compiler/model/manifest/look.hpp"
#include "core/geometry/polyline.hpp"

namespace mazepress {
namespace {

constexpr double picture_air = 0.8;

/// Keeps a picture off the text above and below.
constexpr double air_from_text = 2;

Point turned(Point heading, double turns) {
    const Point turn = direction(turns);
    return heading * -turn.y + Point{-heading.y, heading.x} * turn.x;
}

class StandFinder {
public:
    StandFinder(const Site& site, const SceneGate& gate, double side, bool tries_hard)
        : site_(site), finder_(site), gate_(gate), side_(side), tries_hard_(tries_hard) {}

    /// The cheapest is straight out from the gap. One beside it has a bent arrow.
    std::vector<Stand> find(Point other_gap) const {
        std::vector<Stand> stands;
        for (const double bend : {0.0, -0.25, 0.25}) {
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
        for (const double turns : {0.0, -0.06, 0.06, -0.12, 0.12}) {
            const std::optional<Box> box = box_against(near, turned(gate_.gap.outward, bend + turns));
            if (!box) continue;
            const double distance = length(box->centre() - gap);
            const bool misleads = length(box->centre() - other_gap) < distance;
            const bool is_adrift = arrow ? !belong_together(*box, *arrow) : gate_.has_arrow;
            const double penalty = (misleads ? 20 : 0) + (is_adrift ? 5 : 0) + (arrow ? 0 : 2);
            stands.push_back({Post{*box, arrow},
                              distance / side_ + std::abs(turns) + std::abs(bend) + penalty,
                              !misleads && !is_adrift});
        }
    }

    bool belong_together(const Box& picture, const Arrow& arrow) const {
        const Point end = gate_.is_way_in ? arrow.tail : arrow.tip;
        const bool is_in_line =
            dot(unit(end - arrow.bend), unit(picture.centre() - end)) > (gate_.is_way_in ? 0.5 : 0.75);
        return is_in_line && picture.grown(0.12 * side_ + 3).contains(Box::spanning(end, end));
    }

    /// None if the walls round the gap leave it no room.
    std::optional<Arrow> arrow_towards(Point heading) const {
        const Point out = gate_.gap.outward;
        const double straight = std::clamp(0.22 * side_, 3.0, 8.5);
        const double line = std::max(thinnest_line, straight / 8.5);
        const double leg = straight * (dot(heading, out) > 0.5 ? 0.5 : 0.95);

        const double clearance = (site_.wall + line) / 2 + 0.4;
        for (int step = 0; step < 12; ++step) {
            const Point near = site_.placement(gate_.gap.middle + out * site_.art.mouth) +
                               out * (clearance + 0.1 + 0.4 * step);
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

    /// On that side of `near`, and pushed out from the maze until it is clear.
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
    const SceneGate& gate_;
    double side_;
    bool tries_hard_;
};

}  // namespace

std::array<Point, 2> Arrow::barbs() const {
    const Point back = unit(bend - tip) * (3 * line);
    const Point aside = Point{-back.y, back.x} * 0.72;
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

std::vector<Stand> find_stands(const Site& site, const SceneGate& gate, Point other_gap, double side,
                               bool tries_hard) {
    return StandFinder(site, gate, side, tries_hard).find(other_gap);
}

void draw_arrow(Canvas& canvas, const Arrow& arrow, Point origin, const Colour& colour) {
    auto path = std::make_shared<Path>();
    path->move_to(arrow.tail);
    bend_to(*path, arrow.tail, arrow.bend, arrow.tip);
    add_polyline(*path, {arrow.barbs()[0], arrow.tip, arrow.barbs()[1]});
    canvas.stroke(std::move(path), {origin}, arrow.line, colour);
}

}  // namespace mazepress
