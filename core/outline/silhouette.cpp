#include "core/outline/silhouette.hpp"

#include <span>
#include <utility>

#include "core/outline/blots.hpp"

namespace mazepress {
namespace {

constexpr int longest_side = 1500;

/// A piece smaller than the largest by this factor is a speck.
constexpr std::size_t speck_ratio = 50;

struct Extent {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// Calls `visit(y, first, last)` for each row that has ink.
template <class Visit>
void for_each_inked_row(const Mask& mask, Visit visit) {
    for (int y = 0; y < mask.height; ++y) {
        const std::string_view row = mask.row(y);
        if (const std::size_t first = row.find('\1'); first != std::string_view::npos)
            visit(y, static_cast<int>(first), static_cast<int>(row.rfind('\1')));
    }
}

Extent extent_of_ink(const Mask& mask) {
    Extent ink{mask.width, mask.height};
    for_each_inked_row(mask, [&](int y, int first, int last) {
        ink = {std::min(ink.left, first), std::min(ink.top, y), std::max(ink.right, last + 1), y + 1};
    });
    return ink;
}

/// The part that has ink, sampled down if it is still large. Empty if there is none.
Mask cropped(const Mask& mask) {
    const auto [left, top, right, bottom] = extent_of_ink(mask);
    if (right == 0) return {};
    const int stride = 1 + (std::max(right - left, bottom - top) - 1) / longest_side;
    Mask part = Mask::blank((right - left + stride - 1) / stride, (bottom - top + stride - 1) / stride);
    for (int y = 0; y < part.height; ++y) {
        const std::uint8_t* from = &mask.ink[mask.index(left, top + y * stride)];
        const std::span row(&part.ink[part.index(0, y)], static_cast<std::size_t>(part.width));
        if (stride == 1) {
            std::copy_n(from, row.size(), row.begin());
        } else {
            for (std::size_t x = 0; x < row.size(); ++x) row[x] = from[x * static_cast<std::size_t>(stride)];
        }
    }
    return part;
}

/// Blanks every speck in the mask, and returns the boxes of the first few.
std::vector<Box> remove_specks(Mask& mask) {
    constexpr std::size_t most_kept = 24;
    const Blots blots(mask, 1, Touching::at_corners_too);
    const std::size_t largest = std::ranges::max(blots.runs(), {}, &Blots::Run::area).area;
    const auto is_speck = [&](const Blots::Run& run) { return run.area * speck_ratio < largest; };
    blots.repaint(mask, 0, is_speck);

    std::vector<Box> specks;
    for (const Blots::Run& run : blots.runs()) {
        if (!is_speck(run)) continue;
        const Box row{1.0 * run.first, 1.0 * run.y, 1.0 * run.end, run.y + 1.0};
        const auto own =
            std::ranges::find_if(specks, [&](const Box& box) { return box.grown(1).overlaps(row); });
        if (own != specks.end()) {
            *own = own->joined(row);
        } else if (specks.size() < most_kept) {
            specks.push_back(row);
        }
    }
    return specks;
}

}  // namespace

std::optional<Silhouette> Silhouette::of(const Mask& mask) {
    Mask part = cropped(mask);
    if (extent_of_ink(part).right == 0) return std::nullopt;
    const std::vector<Box> specks = remove_specks(part);
    const Extent body = extent_of_ink(part);
    if (body.right == 0) return std::nullopt;
    Silhouette silhouette(cropped(part));
    const Point middle{(body.left + body.right) / 2.0, (body.top + body.bottom) / 2.0};
    for (const Box& speck : specks) silhouette.specks_.push_back(speck.moved(middle * -1));
    return silhouette;
}

Silhouette::Silhouette(Mask mask) : mask_(std::move(mask)) {
    for_each_inked_row(mask_, [&](int y, int first, int last) {
        for (const int x : {first, last}) {
            const Point corner{std::abs(x + 0.5 - mask_.width / 2.0) + 0.5,
                               std::abs(y + 0.5 - mask_.height / 2.0) + 0.5};
            radius_ = std::max(radius_, dot(corner, corner));
        }
    });
    radius_ = std::sqrt(radius_);
}

bool Silhouette::covers(Point offset) const {
    return mask_.at(static_cast<int>(std::floor(offset.x + mask_.width / 2.0)),
                    static_cast<int>(std::floor(offset.y + mask_.height / 2.0)));
}

}  // namespace mazepress
