#include "core/flow/coarsening.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/geometry/lines.hpp"

namespace mazepress::flow {

namespace {

/// An area, or several that have been joined.
struct Region {
    double area = 0;
    double edge = 0;
    bool is_detail = false;

    /// About how much of it a pencil can reach.
    double floor() const {
        constexpr double lost_along_an_edge = 0.4;
        return is_detail ? 0 : std::max(0.0, area - lost_along_an_edge * edge);
    }
    bool is_roomy() const { return !is_detail && area >= edge; }
};

int contrast_across(const Mosaic::Border& border, const Mosaic& picture) {
    const auto apart = [&](std::size_t part) {
        return picture.areas[border.left].colour[part] - picture.areas[border.right].colour[part];
    };
    return std::abs(3 * apart(0) + 6 * apart(1) + apart(2)) + std::abs(apart(0)) + std::abs(apart(1)) +
           std::abs(apart(2));
}

/// The dark, round details that make a face. There are none if there are many, as spots and windows are.
std::vector<Mosaic::AreaId> features_of(const Mosaic& picture) {
    constexpr std::size_t most_in_a_face = 6;
    constexpr double least_share_of_largest = 0.15;
    std::vector<Mosaic::AreaId> features;
    double largest = 0;
    for (std::size_t id = 0; id < picture.areas.size(); ++id) {
        const double size = picture.areas[id].size_as_an_eye();
        largest = std::max(largest, size);
        if (size > 0 && size >= least_share_of_largest * largest)
            features.push_back(static_cast<Mosaic::AreaId>(id));
    }
    if (features.size() > most_in_a_face) features.clear();
    return features;
}

/// The borders that may go, in order.
std::vector<const Mosaic::Border*> faintest_first(const Mosaic& picture,
                                                  const std::vector<Mosaic::AreaId>& features) {
    const auto stays = [&](Mosaic::AreaId id) {
        return id == Mosaic::paper || std::ranges::count(features, id) > 0;
    };
    std::vector<const Mosaic::Border*> borders;
    for (const Mosaic::Border& border : picture.borders) {
        if (!stays(border.left) && !stays(border.right)) borders.push_back(&border);
    }
    std::ranges::stable_sort(borders, {},
                             [&](const Mosaic::Border* border) { return contrast_across(*border, picture); });
    return borders;
}

class Regions {
public:
    explicit Regions(const Mosaic& picture) : picture_(picture), hosts_(picture.areas.size()) {
        std::iota(hosts_.begin(), hosts_.end(), 0);
        for (const Mosaic::Area& area : picture.areas) {
            regions_.push_back({area_within(area.loops), 0, area.is_detail});
            whole_.area += regions_.back().area;
        }
        for (const Mosaic::Border& border : picture.borders) {
            lengths_.push_back(length_of(border.points));
            for (const Mosaic::AreaId id : {border.left, border.right})
                (id == Mosaic::paper ? whole_ : regions_[id]).edge += lengths_.back();
        }
    }

    double floor() const {
        double sum = 0;
        for (const Region& region : regions_) sum += region.floor();
        return sum;
    }
    /// The floor that there would be with no borders inside the picture.
    double most_floor() const { return whole_.floor(); }

    /// A border between two roomy regions costs little floor, so it stays.
    void join_across(const Mosaic::Border& border) {
        const Mosaic::AreaId host = std::min(hosts_[border.left], hosts_[border.right]);
        const Mosaic::AreaId guest = std::max(hosts_[border.left], hosts_[border.right]);
        if (host == guest || (regions_[host].is_roomy() && regions_[guest].is_roomy())) return;
        regions_[host] = {regions_[host].area + regions_[guest].area,
                          regions_[host].edge + regions_[guest].edge - 2 * length_between(host, guest),
                          regions_[host].is_detail && regions_[guest].is_detail};
        regions_[guest] = {};
        std::ranges::replace(hosts_, guest, host);
    }

    /// Makes each dark detail part of a region beside it.
    void absorb_dark_details() {
        for (const Mosaic::Border& border : picture_.borders) {
            if (border.left == Mosaic::paper || border.right == Mosaic::paper) continue;
            const auto is_waiting = [&](Mosaic::AreaId id) {
                return picture_.areas[id].is_dark_detail() && regions_[hosts_[id]].is_detail;
            };
            if (is_waiting(border.left) || is_waiting(border.right)) join_across(border);
        }
    }

    std::vector<Mosaic::AreaId> hosts() && { return std::move(hosts_); }

private:
    double length_between(Mosaic::AreaId one, Mosaic::AreaId other) const {
        double shared = 0;
        for (std::size_t at = 0; at < lengths_.size(); ++at) {
            const Mosaic::Border& border = picture_.borders[at];
            if (border.left != Mosaic::paper && border.right != Mosaic::paper &&
                std::minmax(hosts_[border.left], hosts_[border.right]) == std::minmax(one, other))
                shared += lengths_[at];
        }
        return shared;
    }

    const Mosaic& picture_;
    std::vector<Mosaic::AreaId> hosts_;
    std::vector<Region> regions_;
    std::vector<double> lengths_;  ///< For each border.
    Region whole_;
};

}  // namespace

double floor_wanted_in(const Mosaic& picture) {
    const double most = Regions(picture).most_floor();
    return std::min(0.8 * most, 90 + 0.15 * most);
}

std::vector<Mosaic::AreaId> coarsen(Mosaic& picture, double floor) {
    Regions regions(picture);
    // In a very small maze, the walls that joined the eyes to the others would look like scratches on the
    // face.
    constexpr double least_floor_with_a_face = 45;
    const bool has_walled_face = regions.most_floor() >= least_floor_with_a_face;
    if (!has_walled_face) regions.absorb_dark_details();
    int contrast = -1;
    for (const Mosaic::Border* border :
         faintest_first(picture, has_walled_face ? features_of(picture) : std::vector<Mosaic::AreaId>())) {
        // Like borders go together, so that one wing is drawn as the other is.
        const int last = std::exchange(contrast, contrast_across(*border, picture));
        if (contrast != last && regions.floor() >= floor) break;
        regions.join_across(*border);
    }
    std::vector<Mosaic::AreaId> hosts = std::move(regions).hosts();

    for (std::size_t id = 0; id < hosts.size(); ++id) {
        if (hosts[id] == id) continue;
        Mosaic::Area& host = picture.areas[hosts[id]];
        host.is_detail &= picture.areas[id].is_detail;
        std::ranges::move(std::exchange(picture.areas[id].loops, {}), std::back_inserter(host.loops));
    }
    for (Mosaic::Border& border : picture.borders) {
        for (Mosaic::AreaId* side : {&border.left, &border.right})
            *side = *side == Mosaic::paper ? *side : hosts[*side];
    }
    std::erase_if(picture.borders, [](const Mosaic::Border& border) { return border.left == border.right; });
    return hosts;
}

}  // namespace mazepress::flow
