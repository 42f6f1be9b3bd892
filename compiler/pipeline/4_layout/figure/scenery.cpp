#include "compiler/pipeline/4_layout/figure/scenery.hpp"

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/pipeline/4_layout/figure/legibility.hpp"

namespace mazepress {
namespace {

// These are shares of the side of the goal's picture.
constexpr double least_scenery_side = 0.42;
constexpr double scenery_side_step = 0.02;
constexpr double air_round_signs = 0.12;
constexpr double air_round_scenery = 0.08;
constexpr double air_between_scenery = 0.3;

/// A few of the story's pictures, without any that is also its hero, its goal or its prize.
std::vector<const Setting<PictureName>*> scenery_for(const Mount& mount, Random& random) {
    std::vector<const Setting<PictureName>*> names;
    for (const Setting<PictureName>& name : mount.cast.scenery) {
        const auto is_it = [&](const Setting<PictureName>* other) { return other && *other == name; };
        const bool is_prize = mount.cast.prize && is_it(&mount.cast.prize->picture);
        if (!is_it(mount.cast.hero) && !is_it(mount.cast.goal) && !is_prize) names.push_back(&name);
    }
    random.shuffle(names);
    names.resize(std::min<std::size_t>(names.size(), mount.has_page_to_itself ? 4 : 2));
    return names;
}

/// Of some random clear places, the farthest from everything in `taken`.
std::optional<Box> loneliest_place(const SpotFinder& finder, const Box& room, Size size, double air,
                                   const std::vector<Box>& taken, Random& random) {
    constexpr int tries = 70;
    constexpr std::size_t steps = 1000;
    const Box centres = room.inset(size.width / 2 + air, size.height / 2 + std::max(2.0, air / 2));
    if (centres.width() < 0 || centres.height() < 0) return std::nullopt;
    std::optional<Box> best;
    double farthest = 0;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Point share{1.0 * random.below(steps) / steps, 1.0 * random.below(steps) / steps};
        const Box box = Box::around(
            {centres.left + share.x * centres.width(), centres.top + share.y * centres.height()}, size);
        // Past this it is lonely enough, or all scenery would stand in the corners.
        double distance = 3 * std::max(size.width, size.height);
        for (const Box& other : taken) distance = std::min(distance, length(other.centre() - box.centre()));
        if (distance <= farthest || !finder.is_clear(box.grown(air), taken)) continue;
        best = box;
        farthest = distance;
    }
    return best;
}

}  // namespace

void draw_scenery(Canvas& canvas, const Mount& mount, const Site& site, double full_side) {
    constexpr double least_full_side = 14;
    if (mount.cast.scenery.empty() || full_side < least_full_side) return;
    Random random(to_utf16(mount.planned->seed + "/scenery"));
    const std::vector<const Setting<PictureName>*> names = scenery_for(mount, random);

    const SpotFinder finder(site);
    std::vector<Box> taken;
    for (const Box& box : site.occupied) taken.push_back(box.grown(air_round_signs * full_side));
    for (const Setting<PictureName>* name : names) {
        const double side = full_side * (least_scenery_side + scenery_side_step * random.below(8));
        // At this size only the bold line art matches the walls.
        const Illustration& picture = canvas.picture_of(**name, unbounded, side);
        const std::optional<Box> box = loneliest_place(finder, site.room, picture.sized(side),
                                                       air_round_scenery * full_side, taken, random);
        if (!box) continue;
        check_resolution(canvas, *name, picture, side);
        const Facing inwards = box->centre().x < site.room.centre().x ? Facing::right : Facing::left;
        canvas.in_role(ItemRole::decoration, "", [&] { canvas.illustrate(picture, *box, inwards); });
        taken.push_back(box->grown(air_between_scenery * full_side));
    }
}

}  // namespace mazepress
