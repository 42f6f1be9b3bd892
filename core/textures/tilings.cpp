// The textures whose cells are tiles.
#include <array>

#include "core/geometry/lines.hpp"
#include "core/textures/strokes.hpp"
#include "core/textures/textures.hpp"

namespace mazepress::textures {

namespace {

/// Lays tiles that meet edge to edge, and draws each edge once.
class Tiler {
public:
    Tiler(Pen& pen, const Transform& place) : pen_(pen), place_(place) {}

    /// How many of the tiling's own units reach past the area, from the tiling's origin.
    int reach() const { return static_cast<int>(pen_.reach_from(place_.origin) / place_.scale()) + 2; }

    /// The corners must run clockwise, and include every point where another tile's corner touches it.
    void lay(Polyline corners, bool is_tinted = false) {
        for (Point& corner : corners) corner = place_(corner);
        if (is_tinted) pen_.tint(corners);
        // Of the two tiles that share an edge, only one runs along it this way.
        constexpr Point drawn_way{0.9171, 0.3986};
        Point from = corners.back();
        for (const Point to : corners) {
            if (dot(to - from, drawn_way) > 0) pen_.tile_edge({from, to});
            from = to;
        }
    }

private:
    Pen& pen_;
    Transform place_;
};

Transform scaled_by(double across, double down) {
    return {{across, 0}, {0, down}};
}

/// A tile of two unit squares side by side, from its top left corner.
Polyline domino_at(Point at) {
    return {at, at + Point{1, 0}, at + Point{2, 0}, at + Point{2, 1}, at + Point{1, 1}, at + Point{0, 1}};
}

void draw_bricks(Pen& pen, Random& random) {
    constexpr std::uint32_t one_in_this_many_is_tinted = 4;
    Tiler tiler(pen, Transform::moving(focus_of(pen, random)) * scaled_by(0.96, 0.88));
    const int reach = tiler.reach() + 2;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach - row % 2; column <= reach; column += 2)
            tiler.lay(domino_at({1.0 * column, 1.0 * row}), random.below(one_in_this_many_is_tinted) == 0);
    }
}

void draw_herringbone(Pen& pen, Random& random) {
    constexpr double side = 0.9;
    const double slant = random.below(2) == 0 ? 0.125 : 0.375;
    Tiler tiler(pen, turned(slant, focus_of(pen, random)) * scaled_by(side, side));
    const int reach = tiler.reach();
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const Point at{1.0 * column, 1.0 * row};
            const int place = (column - row + 4 * reach) % 4;
            if (place == 0) tiler.lay(domino_at(at), true);
            if (place == 3)
                tiler.lay({at, at + Point{1, 0}, at + Point{1, 1}, at + Point{1, 2}, at + Point{0, 2},
                           at + Point{0, 1}});
        }
    }
}

void draw_scales(Pen& pen, Random& random) {
    constexpr double radius = 0.92;
    constexpr int rows_between_tints = 3;
    const Point focus = focus_of(pen, random);
    const Transform place = turned(0.5 * random.below(2), focus) * scaled_by(radius, radius);
    const int reach = static_cast<int>(pen.reach_from(place.origin) / radius) + 2;
    const auto quarter = [&](Point centre, double from, double to) {
        return traced(from, to, 0, [&](double turns) { return place(centre + direction(turns)); });
    };
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach - row % 2; column <= reach; column += 2) {
            const Point centre{1.0 * column, 1.0 * row};
            if (!pen.bounds().grown(2).contains(Box::around(place(centre), {}))) continue;
            Polyline edge = quarter(centre, 0.25, 0.5);
            pen.tile_edge(edge);
            const Polyline other = quarter(centre, 0.5, 0.75);
            pen.tile_edge(other);
            if (row % rows_between_tints != 0) continue;
            for (const Polyline& more : {other, quarter(centre + Point{-1, -1}, 0.5, 0.25),
                                         quarter(centre + Point{1, -1}, 0.75, 0.5)})
                edge.insert(edge.end(), more.begin() + 1, more.end());
            pen.tint(simplified(edge, 0.01));
        }
    }
}

/// Penrose's rhombuses, by de Bruijn's method: there is one wherever two of five families of lines cross.
void draw_penrose(Pen& pen, Random& random) {
    constexpr double side = 1.42;
    constexpr std::size_t families = 5;
    constexpr double sides_to_a_line = 2.5;
    Tiler tiler(pen, Transform::moving(focus_of(pen, random)) * scaled_by(side, side));
    // Equal shifts give the tiling a middle with five-fold symmetry.
    const double shift = random.below(2) == 0 ? 0.2 : 0.4;
    std::array<Point, families> ways;
    for (std::size_t family = 0; family < families; ++family)
        ways[family] = direction(static_cast<double>(family) / families);

    const auto lay_at_crossing = [&](std::size_t one, int first, std::size_t other, int second) {
        const Point crossing =
            (flow::right_of(ways[one]) * (second - shift) - flow::right_of(ways[other]) * (first - shift)) *
            (1 / cross(ways[one], ways[other]));
        if (length(crossing) * sides_to_a_line > tiler.reach() + 2) return;
        Point corner = ways[one] * first + ways[other] * second;
        for (std::size_t family = 0; family < families; ++family) {
            if (family != one && family != other)
                corner = corner + ways[family] * std::ceil(dot(crossing, ways[family]) + shift);
        }
        const bool is_thin = dot(ways[one], ways[other]) < 0;
        tiler.lay({corner, corner + ways[one], corner + ways[one] + ways[other], corner + ways[other]},
                  is_thin);
    };
    const int lines = static_cast<int>(tiler.reach() / sides_to_a_line) + 2;
    for (std::size_t one = 0; one < families; ++one) {
        for (const std::size_t other : {(one + 1) % families, (one + 2) % families}) {
            for (int first = -lines; first <= lines; ++first) {
                for (int second = -lines; second <= lines; ++second)
                    lay_at_crossing(one, first, other, second);
            }
        }
    }
}

/// Stars of eight points, each of eight rhombuses, with squares between them.
void draw_stars(Pen& pen, Random& random) {
    constexpr double side = 1.2;
    constexpr double period = 2 + std::numbers::sqrt2;
    constexpr int points = 8;
    const double slant = 0.125 * random.below(2);
    Tiler tiler(pen, turned(slant, focus_of(pen, random)) * scaled_by(side, side));
    const int reach = static_cast<int>(tiler.reach() / period) + 1;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            const Point hub = Point{1.0 * column, 1.0 * row} * period;
            for (int ray = 0; ray < points; ++ray) {
                const Point way = direction(1.0 * ray / points);
                const Point before = direction((ray - 1.0) / points);
                const Point after = direction((ray + 1.0) / points);
                tiler.lay({hub, hub + way, hub + way + after, hub + after}, true);
                // The square beside a star is shared with the next star, which lays half of them.
                if (ray % 2 == 1 || ray < points / 2)
                    tiler.lay({hub + way, hub + way + before, hub + way + before + after, hub + way + after});
            }
        }
    }
}

}  // namespace

const Texture bricks{"bricks", draw_bricks};
const Texture herringbone{"herringbone", draw_herringbone};
const Texture scales{"scales", draw_scales};
const Texture penrose{"penrose", draw_penrose};
const Texture stars{"stars", draw_stars};

}  // namespace mazepress::textures
