// The flows that go round a middle, or out from one.
#include "core/textures/strokes.hpp"
#include "core/textures/textures.hpp"

namespace mazepress::textures {

namespace {

constexpr double innermost_ring = 0.62;

struct Pool {
    Point centre;
    double radius;

    bool covers(Point at) const { return length(at - centre) < radius; }
};

/// Pools that together cover the bounds. Each has its middle clear of those before it.
std::vector<Pool> pools_over(const Pen& pen, Random& random) {
    const int usual = std::clamp(static_cast<int>(side_of(pen) / 5.5), 2, 8);
    const Box& box = pen.bounds();
    std::vector<Point> spots;
    for (int row = 0; row <= box.height(); ++row) {
        for (int column = 0; column <= box.width(); ++column)
            spots.push_back(box.top_left() + Point{1.0 * column, 1.0 * row});
    }
    random.shuffle(spots);
    spots.insert(spots.begin(), focus_of(pen, random));

    std::vector<Pool> pools;
    for (const double apart : {0.8 * usual, 0.4 * usual}) {
        for (const Point spot : spots) {
            if (std::ranges::any_of(pools, [&](const Pool& pool) {
                    return length(spot - pool.centre) < pool.radius + apart;
                }))
                continue;
            const int rings =
                usual - usual / 4 + static_cast<int>(random.below(static_cast<std::size_t>(usual) / 2 + 1));
            pools.push_back({spot, innermost_ring + rings});
        }
    }
    return pools;
}

/// Draws the parts of a ring that no pool in front of it hides.
void draw_behind(Pen& pen, Polyline ring, std::span<const Pool> in_front) {
    const auto is_hidden = [&](Point at) {
        return std::ranges::any_of(in_front, [&](const Pool& pool) { return pool.covers(at); });
    };
    const auto first_hidden = std::ranges::find_if(ring, is_hidden);
    if (first_hidden == ring.end()) return pen.lane(ring);
    std::ranges::rotate(ring, first_hidden);
    for (auto first = ring.begin(); first != ring.end();) {
        const auto end = std::find_if(first, ring.end(), is_hidden);
        pen.lane({first, end});
        first = std::find_if_not(end, ring.end(), is_hidden);
    }
}

void draw_whirlpools(Pen& pen, Random& random) {
    constexpr int rings_to_fill_gaps = 5;
    const std::vector<Pool> pools = pools_over(pen, random);
    for (std::size_t at = 0; at < pools.size(); ++at) {
        for (int ring = static_cast<int>(pools[at].radius); ring >= 0; --ring)
            draw_behind(pen, ring_round(pools[at].centre, innermost_ring + ring), std::span(pools).first(at));
    }
    for (int ring = 1; ring <= rings_to_fill_gaps; ++ring) {
        for (const Pool& pool : pools) draw_behind(pen, ring_round(pool.centre, pool.radius + ring), pools);
    }
}

void draw_ripples(Pen& pen, Random& random) {
    const Point centre = focus_of(pen, random);
    for (int ring = 0; ring < pen.reach_from(centre); ++ring)
        pen.lane(ring_round(centre, innermost_ring + ring));
}

/// Rings with lobes, like a flower's. The lobes grow with the rings, so the lanes stay open between them.
void draw_petals(Pen& pen, Random& random) {
    constexpr double ring_pitch = 1.12;
    const Point centre = focus_of(pen, random);
    const double lobes = 5 + random.below(4);
    const double depth = 0.66 / lobes;
    const double twist = random.below(2) == 0 ? 0 : 0.008 * either_sign(random);
    for (int ring = 0; ring * (1 - depth) < pen.reach_from(centre); ++ring) {
        const double radius = innermost_ring + ring * ring_pitch;
        pen.lane(traced(0, 1, 2 * full_turn * radius, [&](double turns) {
            const double round = turns - std::floor(turns);
            return centre +
                   direction(round) * (radius * (1 + depth * sine(lobes * round + twist * radius + 0.25)));
        }));
    }
}

/// Arms that wind out from the middle, each a lane from the next.
void draw_spiral(Pen& pen, Random& random) {
    const Point centre = focus_of(pen, random);
    const int arms = std::clamp(static_cast<int>(side_of(pen) / 4), 2, 8);
    const double hand = either_sign(random);
    const double hub = arms / full_turn + innermost_ring;
    const double reach = std::max(hub, pen.reach_from(centre));
    pen.lane(ring_round(centre, hub));
    for (int arm = 0; arm < arms; ++arm) {
        pen.lane(traced(reach, hub, full_turn * reach * reach / arms, [&](double radius) {
            return centre + direction(hand * (radius + arm) / arms) * radius;
        }));
    }
}

/// Rays that turn by `curl` for each cell of their length. A new ray starts between two wherever there is
/// room.
void draw_curled_rays(Pen& pen, Point centre, double curl, Random& random) {
    constexpr double hub = 1.15;
    const double reach = std::max(hub, pen.reach_from(centre));
    const double first = between(0, 1, random);
    pen.lane(ring_round(centre, hub));
    const auto draw_ray = [&](double turns, double from) {
        pen.lane(traced(reach, from, 2 * reach, [&](double radius) {
            return centre + direction(first + turns + curl * radius) * radius;
        }));
    };
    int count = 6 + static_cast<int>(random.below(2));
    for (int ray = 0; ray < count; ++ray) draw_ray(1.0 * ray / count, hub);
    for (; 2 * count * flow::least_apart < full_turn * reach; count *= 2) {
        // Neighbours start at different places, or their ends would make a ring.
        for (int ray = 0; ray < count; ++ray)
            draw_ray((ray + 0.5) / count,
                     2 * count * flow::least_apart / full_turn * between(1, 1.2, random));
    }
}

void draw_rays(Pen& pen, Random& random) {
    draw_curled_rays(pen, focus_of(pen, random), 0, random);
}

void draw_swirl(Pen& pen, Random& random) {
    const Point centre = focus_of(pen, random);
    draw_curled_rays(pen, centre, 0.26 * either_sign(random) / pen.reach_from(centre), random);
}

}  // namespace

const Texture whirlpools{"whirlpools", draw_whirlpools};
const Texture ripples{"ripples", draw_ripples};
const Texture petals{"petals", draw_petals};
const Texture spiral{"spiral", draw_spiral};
const Texture rays{"rays", draw_rays};
const Texture swirl{"swirl", draw_swirl};

}  // namespace mazepress::textures
