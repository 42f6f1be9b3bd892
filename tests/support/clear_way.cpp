#include "tests/support/clear_way.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/geometry/lines.hpp"

namespace mazepress::testing {
namespace {

using Flags = std::vector<std::uint8_t>;

/// The ink in a part of a page, and how far each pixel is from it.
class InkField {
public:
    InkField(const Raster& page, const Box& box, double farthest)
        : corner_(box.top_left()),
          pixel_(page.pixel()),
          width_(static_cast<std::size_t>(box.width() / pixel_)),
          squares_(width_ * static_cast<std::size_t>(box.height() / pixel_)) {
        constexpr int palest_wall = 128;
        const int reach = static_cast<int>(farthest / pixel_) + 2;
        std::vector<int> upright(size());
        for (std::size_t at = 0; at < size(); ++at) {
            const int from_above = at < width_ ? reach : std::min(reach, upright[at - width_] + 1);
            upright[at] = page.darkest(place_of(at)) < palest_wall ? 0 : from_above;
        }
        for (std::size_t at = size() - width_; at-- > 0;)
            upright[at] = std::min(upright[at], upright[at + width_] + 1);
        for (std::size_t at = 0; at < size(); ++at) {
            int least = upright[at] * upright[at];
            for (int aside = 1; aside * aside < least; ++aside) {
                const auto step = static_cast<std::size_t>(aside);
                const int nearer =
                    std::min(upright[at - std::min(at, step)], upright[std::min(size() - 1, at + step)]);
                least = std::min(least, aside * aside + nearer * nearer);
            }
            squares_[at] = least;
        }
    }

    std::size_t size() const { return squares_.size(); }
    Point place_of(std::size_t at) const {
        const std::size_t row = at / width_;
        return corner_ +
               Point{static_cast<double>(at % width_) + 0.5, static_cast<double>(row) + 0.5} * pixel_;
    }
    std::size_t pixel_at(Point place) const {
        const Point offset = (place - corner_) * (1 / pixel_);
        return static_cast<std::size_t>(offset.y) * width_ + static_cast<std::size_t>(offset.x);
    }
    bool is_ink(std::size_t at) const { return squares_[at] == 0; }
    bool has_room(std::size_t at, double radius) const {
        return squares_[at] * pixel_ * pixel_ >= radius * radius;
    }
    bool is_at_edge(std::size_t at) const {
        return at <= width_ || at + width_ + 1 >= size() || (at + 1) % width_ < 2;
    }
    std::array<std::size_t, 4> beside(std::size_t at) const {
        return {at - 1, at + 1, at - width_, at + width_};
    }

    /// Marks all that can be reached from a pixel. Ink joins at its corners too, and paper does not.
    template <class IsOpen>
    void flood(std::size_t from, Flags& reached, IsOpen is_open) const {
        std::vector<std::size_t> due;
        const auto visit = [&](std::size_t at) {
            if (reached[at] != 0 || !is_open(at)) return;
            reached[at] = 1;
            if (!is_at_edge(at)) due.push_back(at);
        };
        for (visit(from); !due.empty();) {
            const std::size_t at = due.back();
            due.pop_back();
            for (const std::size_t next : beside(at)) visit(next);
            if (!is_ink(at)) continue;
            for (const std::size_t row : {at - width_, at + width_}) {
                visit(row - 1);
                visit(row + 1);
            }
        }
    }

private:
    Point corner_;
    double pixel_;
    std::size_t width_;
    std::vector<int> squares_;  ///< The square of the distance, in pixels.
};

/// Shuts a gate, by lines from it to the nearest ink and to the nearest that is no part of the same wall.
void shut_gate(const InkField& ink, const Box& maze, Point gate, Flags& shut) {
    Flags known(ink.size());
    for (int side = 0; side < 2; ++side) {
        std::size_t post = 0;
        double least = std::numeric_limits<double>::max();
        for (std::size_t at = 0; at < ink.size(); ++at) {
            if (!ink.is_ink(at) || known[at] != 0 || !maze.contains(Box::around(ink.place_of(at), {})) ||
                length(ink.place_of(at) - gate) >= least)
                continue;
            least = length(ink.place_of(at) - gate);
            post = at;
        }
        ink.flood(post, known, [&](std::size_t at) { return ink.is_ink(at); });
        constexpr double under_a_pixel = 0.02;
        for (const Point at : subdivided({gate, ink.place_of(post)}, under_a_pixel))
            shut[ink.pixel_at(at)] = 1;
    }
}

}  // namespace

ClearWay explore_ink(const Raster& page, const Box& box, const Polyline& route, double broad_pencil) {
    // A place is roomy if it has this much more room than the pencil needs, so a blind corner is not.
    constexpr double roomy = 0.25;
    constexpr double margin = 3;
    const double radius = broad_pencil / 2;
    const InkField ink(page, box.grown(margin), radius + roomy);
    const Polyline steps = subdivided(route, page.pixel());
    const std::size_t start = ink.pixel_at(steps[steps.size() / 2]);
    Flags shut(ink.size());
    for (const Point gate : {route.front(), route.back()}) shut_gate(ink, box.grown(0.2), gate, shut);

    Flags fine(ink.size());
    ink.flood(start, fine, [&](std::size_t at) { return !ink.is_ink(at) && shut[at] == 0; });
    Flags broad(ink.size());
    ink.flood(start, broad, [&](std::size_t at) { return ink.has_room(at, radius); });

    ClearWay way;
    Flags counted(ink.size());
    for (std::size_t at = 0; at < ink.size(); ++at) {
        if (fine[at] == 0) continue;
        way.floor += page.pixel() * page.pixel();
        if (broad[at] == 0 && ink.has_room(at, radius + roomy)) way.beyond_a_pinch = ink.place_of(at);
        if (ink.is_at_edge(at)) {
            way.leaks = true;
            continue;
        }
        for (const std::size_t next : ink.beside(at)) {
            if (!ink.is_ink(next) || counted[next] != 0) continue;
            ++way.pieces_of_wall;
            ink.flood(next, counted, [&](std::size_t other) { return ink.is_ink(other); });
        }
    }
    for (const Point step : steps) {
        if (!ink.has_room(ink.pixel_at(step), radius - page.pixel())) way.tight_on_route = step;
    }
    return way;
}

}  // namespace mazepress::testing
