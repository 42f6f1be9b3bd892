#include "compiler/pipeline/4_layout/scene/banks.hpp"

#include <algorithm>
#include <utility>

#include "compiler/pipeline/4_layout/canvas/shapes.hpp"

namespace mazepress {
namespace {

/// Points that are filed by where they are, to tell quickly whether any is within one distance of another.
class Neighbourhood {
public:
    Neighbourhood(const Box& bounds, double distance)
        : distance_(distance),
          pitch_(std::max({distance, bounds.width() / most_across, bounds.height() / most_across})),
          corner_(bounds.grown(2 * pitch_).top_left()),
          columns_(static_cast<std::size_t>(bounds.width() / pitch_) + 5),
          newest_(columns_ * (static_cast<std::size_t>(bounds.height() / pitch_) + 5)) {}

    void add(Point at) {
        std::size_t& newest = newest_[square_of(at)];
        points_.push_back({at, newest});
        newest = points_.size();
    }

    bool has_one_near(Point at) const {
        const std::size_t middle = square_of(at);
        for (const std::size_t row : {middle, middle - columns_, middle + columns_}) {
            for (const std::size_t square : {row, row - 1, row + 1}) {
                for (std::size_t next = newest_[square]; next != 0; next = points_[next - 1].older) {
                    const Point apart = points_[next - 1].at - at;
                    if (dot(apart, apart) < distance_ * distance_) return true;
                }
            }
        }
        return false;
    }

private:
    static constexpr double most_across = 100;

    struct Filed {
        Point at;
        std::size_t older;  ///< The number of the square's point before it, from 1, or 0.
    };

    std::size_t square_of(Point at) const {
        const Point own = (at - corner_) * (1 / pitch_);
        return static_cast<std::size_t>(own.y) * columns_ + static_cast<std::size_t>(own.x);
    }

    double distance_;
    double pitch_;
    Point corner_;
    std::size_t columns_;
    std::vector<std::size_t> newest_;
    std::vector<Filed> points_;
};

/// Calls `visit(bank)` at even steps along the line that runs `aside` from this one.
template <class Visit>
void walk_beside(const Polyline& line, double aside, double pitch, Visit visit) {
    std::vector<Bank> corners;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const Point run = line[std::min(at + 1, line.size() - 1)] - line[at > 0 ? at - 1 : 0];
        if (run == Point{}) continue;
        const Point out = across(unit(run));
        corners.push_back({line[at] + out * aside, aside < 0 ? out * -1 : out});
    }
    double whole = 0;
    for (std::size_t at = 1; at < corners.size(); ++at) whole += length(corners[at].at - corners[at - 1].at);
    const double stride = whole / std::max(1.0, std::round(whole / pitch));
    double to_go = stride / 2;
    for (std::size_t at = 1; at < corners.size() && whole > 0; ++at) {
        const Point run = corners[at].at - corners[at - 1].at;
        const double size = length(run);
        while (to_go < size) {
            visit(Bank{corners[at - 1].at + run * (to_go / size), corners[at].out});
            to_go += stride;
        }
        to_go -= size;
    }
}

/// The path in pieces that have no sharp corner.
std::vector<Polyline> steps_of(const Path& path) {
    constexpr int pieces_of_a_curve = 5;
    std::vector<Polyline> steps;
    Point pen;
    path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        const Point from = std::exchange(pen, points.back());
        if (verb == Path::Verb::line) steps.push_back({from, pen});
        if (verb != Path::Verb::curve) return;
        Polyline& curve = steps.emplace_back();
        for (int piece = 0; piece <= pieces_of_a_curve; ++piece) {
            const double t = 1.0 * piece / pieces_of_a_curve;
            const double s = 1 - t;
            curve.push_back(from * (s * s * s) + points[0] * (3 * s * s * t) + points[1] * (3 * s * t * t) +
                            pen * (t * t * t));
        }
    });
    return steps;
}

}  // namespace

std::vector<Bank> banks_of(const Path& lines, double reach, double pitch) {
    constexpr double least_share_of_pitch = 0.68;
    constexpr double least_share_of_reach = 0.94;
    constexpr double full_circle = 6.28;
    const std::vector<Polyline> steps = steps_of(lines);
    const Box bounds = lines.bounds().grown(reach);
    Neighbourhood middles(bounds, least_share_of_reach * reach);
    Neighbourhood chosen(bounds, least_share_of_pitch * pitch);
    std::vector<Bank> banks;
    const auto offer = [&](const Bank& bank) {
        if (chosen.has_one_near(bank.at) || middles.has_one_near(bank.at)) return;
        chosen.add(bank.at);
        banks.push_back(bank);
    };
    if (reach == 0) {
        for (const Polyline& step : steps) walk_beside(step, 0, pitch, offer);
        return banks;
    }
    for (const Polyline& step : steps)
        walk_beside(step, 0, reach / 2, [&](const Bank& on) { middles.add(on.at); });
    for (const Polyline& step : steps) {
        for (const double aside : {-reach, reach}) walk_beside(step, aside, pitch, offer);
    }
    // Last come the round ends.
    std::vector<Point> ways(static_cast<std::size_t>(std::max(4.0, full_circle * reach / pitch)));
    for (std::size_t way = 0; way < ways.size(); ++way)
        ways[way] = direction(static_cast<double>(way) / static_cast<double>(ways.size()));
    Neighbourhood ends(bounds, reach / 4);
    for (const Polyline& step : steps) {
        for (const Point end : {step.front(), step.back()}) {
            if (ends.has_one_near(end)) continue;
            ends.add(end);
            for (const Point out : ways) offer({end + out * reach, out});
        }
    }
    return banks;
}

}  // namespace mazepress
