#include "compiler/readers/mosaic/patchwork.hpp"

#include <algorithm>
#include <array>

#include "core/grid/disjoint_sets.hpp"

namespace mazepress {

namespace {

using Flags = std::vector<std::uint8_t>;

/// Sets each flag that is within `reach` of one that is set, across and down.
Flags spread_flags(Flags flags, std::size_t width, std::size_t reach) {
    for (const std::size_t step : {std::size_t{1}, width}) {
        const Flags before = flags;
        for (std::size_t shift = step; shift <= reach * step && shift < flags.size(); shift += step) {
            const std::size_t count = flags.size() - shift;
            std::uint8_t* const out = flags.data();
            const std::uint8_t* const in = before.data();
            for (std::size_t at = 0; at < count; ++at) out[at] |= in[at + shift];
            for (std::size_t at = 0; at < count; ++at) out[at + shift] |= in[at];
        }
    }
    return flags;
}

/// Flags each pixel that differs from one of the eight round it.
Flags edge_pixels(const Patchwork& picture) {
    const std::vector<Patchwork::Label>& labels = picture.labels;
    Flags is_edge(labels.size());
    for (const std::size_t step : {std::size_t{1}, picture.width - 1, picture.width, picture.width + 1}) {
        const std::size_t count = labels.size() - step;
        std::uint8_t* const out = is_edge.data();
        const Patchwork::Label* const in = labels.data();
        for (std::size_t at = 0; at < count; ++at)
            out[at] |= static_cast<std::uint8_t>(in[at] != in[at + step]);
        for (std::size_t at = 0; at < count; ++at)
            out[at + step] |= static_cast<std::uint8_t>(in[at] != in[at + step]);
    }
    return is_edge;
}

}  // namespace

Patches patches_of(const Patchwork& picture) {
    const std::vector<Patchwork::Label>& labels = picture.labels;
    // Runs of one label are joined, as there are far fewer of those than of pixels.
    Patches patches{std::vector<std::uint32_t>(labels.size())};
    std::vector<std::uint32_t>& runs = patches.of_pixel;
    std::vector<std::size_t> starts{0};
    for (std::size_t at = 1; at < labels.size(); ++at) {
        if (labels[at] != labels[at - 1]) starts.push_back(at);
        runs[at] = static_cast<std::uint32_t>(starts.size() - 1);
    }
    DisjointSets sets(starts.size());
    for (const std::size_t start : starts) {
        for (const std::size_t other : {start - picture.width, start + picture.width}) {
            if (other < labels.size() && labels[other] == labels[start]) sets.join(runs[start], runs[other]);
        }
    }

    constexpr std::uint32_t unnumbered = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> numbers(starts.size(), unnumbered);
    starts.push_back(labels.size());
    for (std::uint32_t run = 0; run < numbers.size(); ++run) {
        std::uint32_t& number = numbers[sets.find(run)];
        if (number == unnumbered) {
            number = static_cast<std::uint32_t>(patches.sizes.size());
            patches.sizes.push_back(0);
        }
        patches.sizes[number] += starts[run + 1] - starts[run];
        std::fill_n(runs.data() + starts[run], starts[run + 1] - starts[run], number);
    }
    return patches;
}

Flags pixels_near_edges(const Patchwork& picture, std::size_t reach) {
    return spread_flags(edge_pixels(picture), picture.width, reach);
}

Flags broad_pixels(const Patchwork& picture, std::size_t reach) {
    Flags is_middle = pixels_near_edges(picture, reach - 1);
    for (std::uint8_t& flag : is_middle) flag ^= 1;
    return spread_flags(std::move(is_middle), picture.width, reach);
}

void dissolve(Patchwork& picture, Flags is_firm) {
    std::vector<Patchwork::Label>& labels = picture.labels;
    const std::size_t width = picture.width;
    std::vector<std::size_t> loose;
    for (auto flag = is_firm.begin(); (flag = std::find(flag, is_firm.end(), 0)) != is_firm.end(); ++flag) {
        const auto at = static_cast<std::size_t>(flag - is_firm.begin());
        const bool is_outermost = at < width || at + width >= labels.size() || (at + 1) % width < 2;
        if (is_outermost) *flag = 1;
        if (!is_outermost) loose.push_back(at);
    }

    std::vector<std::size_t> queue;
    const auto neighbours = [&](std::size_t at) {
        return std::array{at - 1, at + 1, at - width, at + width};
    };
    for (const std::size_t at : loose) {
        for (const std::size_t other : neighbours(at)) {
            if (is_firm[other] != 0) queue.push_back(other);
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const std::size_t at = queue[next];
        for (const std::size_t other : neighbours(at)) {
            if (other >= labels.size() || is_firm[other] != 0) continue;
            is_firm[other] = 1;
            labels[other] = labels[at];
            queue.push_back(other);
        }
    }
}

void drop_specks(Patchwork& picture, std::size_t least) {
    const Patches patches = patches_of(picture);
    if (std::ranges::min(patches.sizes) >= least) return;
    Flags is_firm(picture.labels.size());
    std::ranges::transform(patches.of_pixel, is_firm.begin(),
                           [&](std::uint32_t patch) { return patches.sizes[patch] >= least; });
    dissolve(picture, std::move(is_firm));
}

void even_out(Patchwork& picture, std::size_t reach) {
    const std::size_t width = picture.width;
    const std::size_t height = picture.height();
    const std::vector<Patchwork::Label> before = picture.labels;
    std::vector<int> counts(picture.colours.size());
    for (std::size_t y = 1; y + 1 < height; ++y) {
        const auto count_column = [&](std::size_t x, int change) {
            for (std::size_t row = y - std::min(y, reach); x < width && row < std::min(height, y + reach + 1);
                 ++row)
                counts[before[row * width + x]] += change;
        };
        std::ranges::fill(counts, 0);
        for (std::size_t x = 0; x <= reach; ++x) count_column(x, 1);
        for (std::size_t x = 1; x + 1 < width; ++x) {
            count_column(x + reach, 1);
            if (x > reach) count_column(x - reach - 1, -1);
            picture.labels[y * width + x] =
                static_cast<Patchwork::Label>(std::ranges::max_element(counts) - counts.begin());
        }
    }
}

std::size_t length_of_edges(const Patchwork& picture) {
    const std::vector<Patchwork::Label>& labels = picture.labels;
    std::size_t count = 0;
    for (std::size_t at = picture.width; at < labels.size(); ++at)
        count += static_cast<std::size_t>(labels[at] != labels[at - 1]) +
                 static_cast<std::size_t>(labels[at] != labels[at - picture.width]);
    return count;
}

}  // namespace mazepress
