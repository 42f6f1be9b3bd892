#include "core/outline/silhouette.hpp"

#include <tuple>
#include <utility>

#include "core/grid/disjoint_sets.hpp"

namespace mazepress {
namespace {

constexpr int filled_side = 1000;
constexpr int longest_side = 1500;
constexpr int pieces_per_curve = 16;
/// A piece smaller than the largest by this factor is a speck.
constexpr std::size_t speck_ratio = 50;

struct Segment {
    Point from;
    Point to;
};

std::vector<Segment> flatten(const Path& path) {
    std::vector<Segment> segments;
    Point start;
    Point pen;
    const auto line_to = [&](Point to) { segments.push_back({std::exchange(pen, to), to}); };
    path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        if (verb == Path::Verb::move) {
            if (pen != start) line_to(start);
            start = pen = points[0];
        } else if (verb == Path::Verb::line) {
            line_to(points[0]);
        } else {
            const Point from = pen;
            for (int piece = 1; piece <= pieces_per_curve; ++piece) {
                const double t = 1.0 * piece / pieces_per_curve;
                const double s = 1 - t;
                line_to(from * (s * s * s) + points[0] * (3 * s * s * t) + points[1] * (3 * s * t * t) +
                        points[2] * (t * t * t));
            }
        }
    });
    if (pen != start) line_to(start);
    return segments;
}

Mask blank_mask(int width, int height) {
    return {width, height,
            std::vector<std::uint8_t>(static_cast<std::size_t>(width) * static_cast<std::size_t>(height))};
}

/// The part that has ink, sampled down if it is still large. Empty if there is none.
Mask cropped(const Mask& mask) {
    int left = mask.width;
    int top = mask.height;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            if (mask.at(x, y)) {
                std::tie(left, top, right, bottom) =
                    std::tuple(std::min(left, x), std::min(top, y), std::max(right, x + 1), y + 1);
            }
        }
    }
    if (right == 0) return {};
    const int stride = 1 + (std::max(right - left, bottom - top) - 1) / longest_side;
    Mask part = blank_mask((right - left + stride - 1) / stride, (bottom - top + stride - 1) / stride);
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
            part.ink[part.index(x, y)] = mask.at(left + x * stride, top + y * stride) ? 1 : 0;
        }
    }
    return part;
}

void remove_specks(Mask& mask) {
    DisjointSets pieces(mask.ink.size());
    const auto id = [&](int x, int y) { return static_cast<CellId>(mask.index(x, y)); };
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            for (const auto& [dx, dy] : {std::pair(-1, 0), {-1, -1}, {0, -1}, {1, -1}}) {
                if (mask.at(x, y) && mask.at(x + dx, y + dy)) pieces.join(id(x, y), id(x + dx, y + dy));
            }
        }
    }
    std::vector<std::uint32_t> areas(mask.ink.size());
    for (CellId pixel = 0; pixel < mask.ink.size(); ++pixel) areas[pieces.find(pixel)] += mask.ink[pixel];
    const std::size_t largest = std::ranges::max(areas);
    for (CellId pixel = 0; pixel < mask.ink.size(); ++pixel) {
        if (areas[pieces.find(pixel)] * speck_ratio < largest) mask.ink[pixel] = 0;
    }
}

}  // namespace

Mask fill(const Path& path) {
    std::vector<Segment> segments = flatten(path);
    if (segments.empty()) return {};
    Box bounds = Box::spanning(segments[0].from, segments[0].to);
    for (const Segment& segment : segments) bounds = bounds.joined(Box::spanning(segment.from, segment.to));
    if (bounds.width() <= 0 || bounds.height() <= 0) return {};
    const double scale = filled_side / std::max(bounds.width(), bounds.height());
    Mask mask = blank_mask(static_cast<int>(bounds.width() * scale) + 1,
                           static_cast<int>(bounds.height() * scale) + 1);

    std::vector<int> turns(static_cast<std::size_t>(mask.width) + 1);
    for (int y = 0; y < mask.height; ++y) {
        const double level = bounds.top + (y + 0.5) / scale;
        std::ranges::fill(turns, 0);
        for (const auto& [from, to] : segments) {
            if ((from.y <= level) == (to.y <= level)) continue;
            const double x = from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y);
            turns[static_cast<std::size_t>(std::lround((x - bounds.left) * scale))] += to.y > from.y ? 1 : -1;
        }
        for (int x = 0, winding = 0; x < mask.width; ++x) {
            winding += turns[static_cast<std::size_t>(x)];
            mask.ink[mask.index(x, y)] = winding != 0 ? 1 : 0;
        }
    }
    return mask;
}

std::optional<Silhouette> Silhouette::of(const Mask& mask) {
    Mask part = cropped(mask);
    if (part.ink.empty()) return std::nullopt;
    remove_specks(part);
    part = cropped(part);
    return part.ink.empty() ? std::nullopt : std::optional(Silhouette(std::move(part)));
}

Silhouette::Silhouette(Mask mask) : mask_(std::move(mask)) {
    for (int y = 0; y < mask_.height; ++y) {
        for (int x = 0; x < mask_.width; ++x) {
            const Point corner{std::abs(x + 0.5 - mask_.width / 2.0) + 0.5,
                               std::abs(y + 0.5 - mask_.height / 2.0) + 0.5};
            if (mask_.at(x, y)) radius_ = std::max(radius_, dot(corner, corner));
        }
    }
    radius_ = std::sqrt(radius_);
}

bool Silhouette::covers(Point offset) const {
    return mask_.at(static_cast<int>(std::floor(offset.x + mask_.width / 2.0)),
                    static_cast<int>(std::floor(offset.y + mask_.height / 2.0)));
}

}  // namespace mazepress
