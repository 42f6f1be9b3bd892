#include "compiler/pipeline/4_layout/figure/gate_pictures.hpp"

#include <numbers>

#include "compiler/pipeline/4_layout/figure/legibility.hpp"

namespace mazepress {
namespace {

constexpr double least_inner_radius = 4.5;
constexpr double inner_air = 0.3;
constexpr double round_a_label = 4;
/// An arrow is beside its picture if it is this share of the picture's width from its middle.
constexpr double beside_share = 0.6;

}  // namespace

GatePictures::GatePictures(Canvas& canvas, const Mount& mount, Size border, std::array<Size, 2> labels)
    : canvas_(canvas),
      mount_(mount),
      setter_(mount.plate.artwork, gates(labels), border,
              2 * overhang_of(mount.plate.artwork, mount.boldest_wall), mount.picture_side) {}

std::array<TableauGate, 2> GatePictures::gates(std::array<Size, 2> labels) const {
    const Artwork& art = mount_.plate.artwork;
    std::array<TableauGate, 2> both{TableauGate{.gap = art.start.gap.value_or(legend_gap(art)),
                                                .is_way_in = true,
                                                .has_arrow = art.start.gap.has_value()},
                                    TableauGate{*art.finish.gap}};
    if (!art.start.gap)
        both[0].least_clear_cell =
            (least_inner_radius + mount_.boldest_wall / 2 + inner_air) / art.start.clear_radius;
    for (const std::size_t end : {0U, 1U}) {
        TableauGate& gate = both[end];
        const Size kept{2 * labels[end].width + round_a_label, 2 * labels[end].height + round_a_label};
        gate.label = faces_up_or_down(gate.gap) ? kept : Size{kept.height, kept.width};
        const Setting<PictureName>* name = end == 0 ? hero() : mount_.cast.goal;
        if (!name) continue;
        const Illustration& picture = canvas_.picture_of(**name, 0, mount_.picture_side);
        gate.picture = picture.sized(1);
        gate.largest_side = picture.image
                                ? std::max(mount_.least_picture_side, picture.image->longer_side() * inch /
                                                                          sharp_dots_per_inch(canvas_.pack()))
                                : unbounded;
    }
    return both;
}

double GatePictures::largest_cell(Size area) const {
    for (const auto& [known, cell] : known_cells_) {
        if (known == area) return cell;
    }
    return known_cells_.emplace_back(area, setter_.largest_cell(area, mount_.wanted_cell, mount_.needed_cell))
        .second;
}

Placement GatePictures::place(const Box& room, double cell) {
    const std::optional<Tableau> tableau = setter_.set(room.size(), cell);
    if (!tableau) canvas_.fail_for_room("room-for-pictures"_msg);
    tableau_ = *tableau;
    const Point centred = room.centre() - mount_.plate.artwork.bounds.centre() * cell;
    const Point least = room.top_left() - tableau_.extent.top_left();
    const Point most = room.bottom_right() - tableau_.extent.bottom_right();
    return {{std::max(least.x, std::min(centred.x, most.x)), std::max(least.y, std::min(centred.y, most.y))},
            cell};
}

std::array<std::optional<Box>, 2> GatePictures::draw(Site& site, double wall) const {
    const Cast& cast = mount_.cast;
    const Terminal& start = mount_.plate.artwork.start;
    if (hero_is_inside()) {
        const double side = std::min(
            mount_.picture_side,
            std::numbers::sqrt2 * (start.clear_radius * site.placement.scale - wall / 2 - inner_air));
        draw_picture(*cast.hero, Box::around(site.placement(start.marker), {side, side}), wall,
                     Facing::neither);
    }
    std::array<std::optional<Box>, 2> boxes;
    for (const std::size_t end : {0U, 1U}) {
        const std::optional<Post>& post = tableau_.posts[end];
        if (!post) continue;
        const Box box = post->picture.moved(site.placement.origin);
        // A picture looks at its arrow if that is beside it, and else at the maze.
        const double beside = post->arrow ? post->arrow->bend.x - post->picture.centre().x : 0;
        const double ahead = std::abs(beside) > beside_share * box.width()
                                 ? beside
                                 : site.placement(site.art.bounds.centre()).x - box.centre().x;
        draw_picture(end == 0 ? *cast.hero : *cast.goal, box, wall, ahead > 0 ? Facing::right : Facing::left);
        site.occupied.push_back(boxes[end].emplace(box));
        if (!post->arrow) continue;
        draw_arrow(canvas_, *post->arrow, site.placement.origin, mount_.colours.route.value_or(black));
        site.occupied.push_back(post->arrow->box().moved(site.placement.origin));
    }
    return boxes;
}

void GatePictures::draw_picture(const Setting<PictureName>& name, const Box& box, double wall,
                                Facing facing) const {
    const double side = std::max(box.width(), box.height());
    const Illustration& picture = canvas_.picture_of(*name, wall, side);
    check_resolution(canvas_, name, picture, side);
    canvas_.illustrate(picture, box, facing);
}

}  // namespace mazepress
