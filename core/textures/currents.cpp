// The flows that cross an area, or follow its form.
#include "core/textures/strokes.hpp"
#include "core/textures/textures.hpp"

namespace mazepress::textures {

namespace {

/// Rows `pitch` apart and at a slant, where `rise` gives the height of each at a distance along it.
void draw_rows(Pen& pen, double slant, double pitch,
               const std::function<double(double along, int row)>& rise) {
    constexpr double highest_rise = 4;
    const Transform place = turned(slant, pen.bounds().centre());
    const double reach = pen.reach_from(place.origin);
    const int rows = static_cast<int>((reach + highest_rise) / pitch);
    for (int row = -rows; row <= rows; ++row)
        pen.lane(traced(-reach, reach, 2 * reach, [&](double along) {
            return place(Point{along, row * pitch + rise(along, row)});
        }));
}

void draw_waves(Pen& pen, Random& random) {
    constexpr double height_to_length = 0.09;
    constexpr double pitch = 1.08;
    const double wavelength = std::clamp(side_of(pen) * between(0.35, 0.55, random), 7.0, 22.0);
    const double slant = between(-0.04, 0.04, random);
    const double phase = between(0, 1, random);
    // Each row is a little behind the last, so the crests roll across the page.
    const double hand = either_sign(random);
    const double lag = hand * between(0.15, 0.25, random) / wavelength;
    draw_rows(pen, slant, pitch, [&](double along, int row) {
        return height_to_length * wavelength * sine(along / wavelength + phase + lag * row);
    });
}

void draw_zigzag(Pen& pen, Random& random) {
    constexpr double slope = 0.8;
    constexpr double pitch = 1.25;
    const double wavelength = std::clamp(side_of(pen) * between(0.25, 0.45, random), 6.0, 16.0);
    const double slant = 0.25 * random.below(2);
    draw_rows(pen, slant, pitch, [&](double along, int /*row*/) {
        const double part = along / wavelength - std::floor(along / wavelength);
        return slope * wavelength * (std::abs(part - 0.5) - 0.25);
    });
}

/// Something that a current bends round.
struct Eddy {
    Point centre;
    double radius;
    double spin;
};

std::vector<Eddy> eddies_over(const Pen& pen, double radius, double apart, Random& random) {
    constexpr int throws = 60;
    std::vector<Eddy> eddies;
    for (int thrown = 0; thrown < throws; ++thrown) {
        const Point centre = somewhere_in(pen.bounds(), random);
        if (std::ranges::any_of(eddies,
                                [&](const Eddy& eddy) { return length(eddy.centre - centre) < apart; }))
            continue;
        const double size = radius * between(0.75, 1.25, random);
        eddies.push_back({centre, size, either_sign(random)});
    }
    return eddies;
}

/// A breeze with eddies in it.
void draw_wind(Pen& pen, Random& random) {
    constexpr double spin_to_breeze = 7;
    const double radius = std::max(3.0, side_of(pen) / 5);
    const std::vector<Eddy> eddies = eddies_over(pen, radius, 1.8 * radius, random);
    const Point breeze = direction(between(0.18, 0.32, random));
    draw_streamlines(pen, [&](Point at) {
        Point current = breeze;
        for (const Eddy& eddy : eddies) {
            const Point away = (at - eddy.centre) * (1 / eddy.radius);
            const double fading = 1 + dot(away, away);
            current = current + flow::right_of(away) * (spin_to_breeze * eddy.spin / (fading * fading));
        }
        return current;
    });
}

/// An upright grain that parts round oval knots.
void draw_woodgrain(Pen& pen, Random& random) {
    constexpr double oval = 1.6;
    const double radius = std::max(1.4, side_of(pen) / 13);
    const std::vector<Eddy> knots = eddies_over(pen, radius, 6.5 * radius, random);
    const double wavelength = std::max(14.0, side_of(pen) * between(0.6, 0.9, random));
    for (const Eddy& knot : knots) {
        for (int ring = 0; ring < knot.radius; ++ring) {
            const double across = 0.6 + ring;
            pen.lane(traced(0, 1, 2 * full_turn * across, [&](double turns) {
                const Point out = direction(turns) * across;
                return knot.centre + Point{out.x, oval * out.y};
            }));
        }
    }
    draw_streamlines(pen, [&](Point at) {
        Point current{0.25 * sine((at.y + at.x / 2) / wavelength), 1};
        for (const Eddy& knot : knots) {
            // This is how an ideal fluid flows past a cylinder, drawn out along the grain.
            const Point away = Point{at.x - knot.centre.x, (at.y - knot.centre.y) / oval} *
                               (1 / (std::ceil(knot.radius) - 0.4));
            const double square = std::max(1e-6, dot(away, away));
            current = current + Point{-2 * away.x * away.y / oval, away.x * away.x - away.y * away.y} *
                                    (1 / (square * square));
        }
        return current;
    });
}

/// Crooked ridges, for the contours of a page that has no form of its own.
std::vector<Polyline> ridges_over(const Pen& pen, Random& random) {
    const double reach = std::max(2.0, side_of(pen) / 6);
    std::vector<Polyline> ridges;
    for (const Eddy& hill : eddies_over(pen, reach, 2.6 * reach, random)) {
        const Transform place = turned(between(0, 1, random), hill.centre);
        const double phase = between(0, 1, random);
        ridges.push_back(traced(-1, 1, 3 * reach, [&](double along) {
            return place(Point{along, 0.45 * sine(0.45 * along + phase)} * hill.radius);
        }));
    }
    return ridges;
}

void draw_contours(Pen& pen, Random& random) {
    if (!pen.form().empty()) return draw_offsets(pen, pen.form());
    const std::vector<Polyline> ridges = ridges_over(pen, random);
    for (const Polyline& ridge : ridges) pen.lane(ridge);
    draw_offsets(pen, ridges);
}

}  // namespace

const Texture waves{"waves", draw_waves};
const Texture zigzag{"zigzag", draw_zigzag};
const Texture wind{"wind", draw_wind};
const Texture woodgrain{"woodgrain", draw_woodgrain};
const Texture contours{"contours", draw_contours};

}  // namespace mazepress::textures
