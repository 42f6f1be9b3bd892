#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <numeric>

#include "compiler/readers/mosaic/patchwork.hpp"
#include "core/geometry/lines.hpp"

namespace mazepress {

namespace {

/// Each point moves towards its neighbours, except the ends of a line that is no ring.
Polyline relaxed(Polyline line, bool is_ring) {
    constexpr int rounds = 6;
    for (int round = 0; round < rounds; ++round) {
        const Polyline before = line;
        const auto mean = [](Point one, Point own, Point other) { return (one + own + other) * (1.0 / 3); };
        for (std::size_t at = 1; at + 1 < line.size(); ++at)
            line[at] = mean(before[at - 1], before[at], before[at + 1]);
        if (is_ring) line.front() = line.back() = mean(before[1], before[0], before[before.size() - 2]);
    }
    return line;
}

/// A staircase along the sides of pixels, as the curve that it stands for.
Polyline smooth_line_of(const Polyline& steps, bool is_ring) {
    // How far simplifying, and then rounding, may move the line, in pixels.
    constexpr double tolerance = 0.4;
    constexpr double deepest_rounding = 0.6;
    const Polyline corners = simplified(relaxed(steps, is_ring), tolerance);
    if (corners.front() == corners.back() && corners.size() < 4) return steps;
    Polyline line{corners.front()};
    for (std::size_t at = 1; at + 1 < corners.size(); ++at)
        std::ranges::copy(round_corner(corners[at - 1], corners[at], corners[at + 1], deepest_rounding),
                          std::back_inserter(line));
    line.push_back(corners.back());
    return line;
}

/// Walks along the sides of pixels. A corner goes by the number of the pixel whose top left corner it is.
class Tracer {
public:
    explicit Tracer(const Patchwork& picture)
        : picture_(picture),
          width_(picture.width),
          patches_(patches_of(picture)),
          walked_(picture.labels.size()) {}

    Mosaic run() && {
        number_areas();
        const std::vector<std::uint32_t>& patch = patches_.of_pixel;
        std::vector<std::size_t> on_borders;
        for (std::size_t corner = width_ + 1; corner < patch.size(); ++corner) {
            if (patch[corner] != patch[corner - 1] || patch[corner] != patch[corner - width_] ||
                patch[corner] != patch[corner - width_ - 1])
                on_borders.push_back(corner);
        }
        for (const bool rings : {false, true}) {
            for (const std::size_t corner : on_borders) {
                for (std::size_t way = 0; way < ways; ++way) {
                    if (has_border(corner, way) && !was_walked(corner, way) && (rings || is_junction(corner)))
                        walk(corner, way, rings);
                }
            }
        }
        fit_to_unit();
        close_loops();
        return std::move(mosaic_);
    }

private:
    static constexpr std::size_t ways = 4;  ///< East, south, west and north.

    void number_areas() {
        std::vector<Patchwork::Label> labels(patches_.sizes.size());
        for (std::size_t at = 0; at < picture_.labels.size(); ++at)
            labels[patches_.of_pixel[at]] = picture_.labels[at];
        std::vector<std::size_t> order(labels.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(),
                                 [&](std::size_t patch) { return patches_.sizes[patch]; });
        areas_.assign(order.size(), Mosaic::paper);
        for (const std::size_t patch : order) {
            if (labels[patch] == Patchwork::paper) continue;
            areas_[patch] = static_cast<Mosaic::AreaId>(mosaic_.areas.size());
            mosaic_.areas.push_back({picture_.colours[labels[patch]]});
        }
    }

    Mosaic::AreaId area_on_right(std::size_t corner, std::size_t way) const {
        return areas_[patches_.of_pixel[corner -
                                        std::array{std::size_t{0}, std::size_t{1}, width_ + 1, width_}[way]]];
    }
    Mosaic::AreaId area_on_left(std::size_t corner, std::size_t way) const {
        return area_on_right(corner, (way + 3) % ways);
    }
    bool has_border(std::size_t corner, std::size_t way) const {
        return area_on_right(corner, way) != area_on_left(corner, way);
    }
    bool was_walked(std::size_t corner, std::size_t way) const { return (walked_[corner] >> way & 1) != 0; }

    bool is_junction(std::size_t corner) const {
        return std::ranges::count_if(std::array{0U, 1U, 2U, 3U},
                                     [&](unsigned way) { return has_border(corner, way); }) > 2;
    }

    Point place_of(std::size_t corner) const {
        const std::size_t row = corner / width_;
        return {static_cast<double>(corner - row * width_), static_cast<double>(row)};
    }

    void walk(std::size_t corner, std::size_t way, bool is_ring) {
        Mosaic::Border border{{place_of(corner)}, area_on_left(corner, way), area_on_right(corner, way)};
        for (const std::size_t start = corner;;) {
            walked_[corner] |= static_cast<std::uint8_t>(1U << way);
            corner = std::array{corner + 1, corner + width_, corner - 1, corner - width_}[way];
            walked_[corner] |= static_cast<std::uint8_t>(1U << (way + 2) % ways);
            border.points.push_back(place_of(corner));
            if (corner == start || is_junction(corner)) break;
            for (way = (way + 3) % ways; !has_border(corner, way);) way = (way + 1) % ways;
        }
        border.points = smooth_line_of(border.points, is_ring);
        mosaic_.borders.push_back(std::move(border));
    }

    void fit_to_unit() {
        Box bounds = bounds_of(mosaic_.borders.front().points);
        for (const Mosaic::Border& border : mosaic_.borders) bounds = bounds.joined(bounds_of(border.points));
        const double scale = 1 / std::max(bounds.width(), bounds.height());
        mosaic_.size = {bounds.width() * scale, bounds.height() * scale};
        for (Mosaic::Border& border : mosaic_.borders) {
            for (Point& at : border.points) at = (at - bounds.centre()) * scale;
        }
    }

    /// Links each area's borders end to end.
    void close_loops() {
        std::vector<std::multimap<std::pair<double, double>, Polyline>> edges(mosaic_.areas.size());
        const auto file = [&](Mosaic::AreaId area, const Polyline& line) {
            if (area != Mosaic::paper) edges[area].emplace(std::pair(line.front().x, line.front().y), line);
        };
        for (const Mosaic::Border& border : mosaic_.borders) {
            file(border.right, border.points);
            file(border.left, {border.points.rbegin(), border.points.rend()});
        }
        for (std::size_t area = 0; area < edges.size(); ++area) {
            auto& own = edges[area];
            while (!own.empty()) {
                Polyline& loop = mosaic_.areas[area].loops.emplace_back();
                for (auto next = own.begin();;) {
                    const Polyline line = std::move(own.extract(next).mapped());
                    loop.insert(loop.end(), line.begin(), line.end() - 1);
                    if (line.back() == loop.front()) break;
                    next = own.lower_bound({line.back().x, line.back().y});
                }
            }
        }
    }

    const Patchwork& picture_;
    std::size_t width_;
    Patches patches_;
    std::vector<Mosaic::AreaId> areas_;  ///< For each patch.
    std::vector<std::uint8_t> walked_;   ///< For each corner, a bit for each way.
    Mosaic mosaic_{};
};

}  // namespace

Mosaic trace(const Patchwork& picture) {
    return Tracer(picture).run();
}

}  // namespace mazepress
