#include "core/outline/silhouette.hpp"

#include <tuple>
#include <utility>

#include "core/outline/blots.hpp"

namespace mazepress {
namespace {

constexpr int longest_side = 1500;

/// A piece smaller than the largest by this factor is a speck.
constexpr std::size_t speck_ratio = 50;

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
    Mask part = Mask::blank((right - left + stride - 1) / stride, (bottom - top + stride - 1) / stride);
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
            part.ink[part.index(x, y)] = mask.at(left + x * stride, top + y * stride) ? 1 : 0;
        }
    }
    return part;
}

void remove_specks(Mask& mask) {
    const Blots blots(mask, 1, Touching::at_corners_too);
    const std::size_t largest = std::ranges::max(blots.runs(), {}, &Blots::Run::area).area;
    blots.repaint(mask, 0, [&](const Blots::Run& run) { return run.area * speck_ratio < largest; });
}

}  // namespace

std::optional<Silhouette> Silhouette::of(const Mask& mask) {
    Mask part = cropped(mask);
    if (std::ranges::count(part.ink, 1) == 0) return std::nullopt;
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
