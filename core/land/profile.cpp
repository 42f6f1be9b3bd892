#include "core/land/profile.hpp"

#include <algorithm>

namespace mazepress {
namespace {

Polyline crest_of(Relief relief, int columns, int rows, int gate_column) {
    const auto percent_down = [&](int percent) {
        return std::max(1.0, std::floor((percent * rows + 50) / 100.0));
    };
    const double width = columns;
    const double foot = gate_column + 1;
    // A point of the land that lies beyond the gate, by its share of the way across that.
    const auto beyond = [&](double share, double y) { return Point{foot + share * (width - foot), y}; };
    const double middle = std::floor((foot + width) / 2);
    switch (relief) {
        case Relief::flat: return {};
        case Relief::ledge: {
            const double shelf = width - std::floor(0.4 * width);
            return {{std::min(foot + 1, shelf - 1), 0}, {shelf, percent_down(27)}};
        }
        case Relief::rise:
            return {beyond(0, percent_down(22)), beyond(0.2, 0.3 * percent_down(22)), beyond(0.4, 0)};
        case Relief::hill: {
            const double depth = percent_down(25);
            return {beyond(0, depth), beyond(0.14, 0.3 * depth), {middle - 1, 0},
                    {middle + 1, 0},  beyond(0.86, 0.3 * depth), beyond(1, depth)};
        }
        case Relief::peak: {
            const double depth = percent_down(36);
            const double wing = std::floor(width / 13);
            return {beyond(0, depth), {middle - wing, 0}, {middle + 1 + wing, 0}, beyond(1.12, depth)};
        }
        case Relief::ship: {
            const double deck = percent_down(27);
            return {{foot + 1, 0}, {foot + 1.2, deck}, {0.88 * width, deck}, {width, 0.72 * deck}};
        }
    }
    return {};
}

}  // namespace

Profile profile_of(Relief relief, bool has_coast, int columns, int rows, int gate_column) {
    Profile profile{relief, crest_of(relief, columns, rows, gate_column)};
    if (relief == Relief::ship) {
        profile.keel = {{0, 0.62}, {0.07, 0.88}, {0.2, 1}, {0.68, 1}, {0.88, 0.82}, {1, 0.5}};
    } else if (has_coast) {
        profile.keel = {{0, 0.66}, {0.2, 0.76}, {0.32, 1}};
    }
    for (Point& share : profile.keel) share = {share.x * columns, share.y * rows};
    return profile;
}

double height_at(const Polyline& line, double x) {
    const auto right = std::ranges::upper_bound(line, x, {}, &Point::x);
    if (right == line.begin()) return line.front().y;
    if (right == line.end()) return line.back().y;
    const Point left = *(right - 1);
    return left.y + (right->y - left.y) * (x - left.x) / (right->x - left.x);
}

Depths depths_in(const Profile& profile, int column, int rows) {
    // A line may cut this much off a cell's corner.
    constexpr double slack = 0.3;
    const auto ends_of = [&](const Polyline& line) {
        return std::minmax({height_at(line, column + 0.1), height_at(line, column + 0.9)});
    };
    return {profile.crest.empty() ? 0 : static_cast<int>(std::ceil(ends_of(profile.crest).second - slack)),
            profile.keel.empty() ? rows : static_cast<int>(std::floor(ends_of(profile.keel).first + slack))};
}

}  // namespace mazepress
