#include "compiler/pipeline/4_layout/figure/gate_pictures.hpp"

#include <numbers>

#include "compiler/pipeline/4_layout/figure/legibility.hpp"

namespace mazepress {
namespace {

constexpr double roomy_cell = 6;
constexpr double cell_for_marks = 10;
constexpr double least_inner_radius = 4.5;
constexpr double inner_air = 0.3;

/// A picture of few pixels stays small, so as not to blur.
double sharp_side(const Bitmap& image, const PageSetup& page, bool is_for_press) {
    const double least =
        std::min(page.size().width, page.size().height) * (page.mazes_per_page == 1 ? 0.095 : 0.055);
    return std::max(least, image.longer_side() * inch / (is_for_press ? least_press_dots_per_inch + 1 : 150));
}

}  // namespace

GatePictures::GatePictures(Canvas& canvas, const CarvedMaze& maze, Size border, std::array<Size, 2> labels)
    : canvas_(canvas),
      maze_(maze),
      setter_(maze.artwork, gates(labels), border,
              2 * overhang_of(maze.artwork, wall_for(maze.plan, unbounded)),
              maze.plan.sheet->page.picture_side()) {}

std::array<SceneGate, 2> GatePictures::gates(std::array<Size, 2> labels) const {
    const Artwork& art = maze_.artwork;
    const Sheet& sheet = *maze_.plan.sheet;
    std::array<SceneGate, 2> both{SceneGate{.gap = art.start.gap.value_or(legend_gap(art)),
                                            .is_way_in = true,
                                            .has_arrow = art.start.gap.has_value()},
                                  SceneGate{*art.finish.gap}};
    if (!art.start.gap)
        both[0].least_clear_cell =
            (least_inner_radius + wall_for(maze_.plan, unbounded) / 2 + inner_air) / art.start.clear_radius;
    for (const std::size_t end : {0U, 1U}) {
        SceneGate& gate = both[end];
        const Size kept{2 * labels[end].width + 4, 2 * labels[end].height + 4};
        gate.label = std::abs(gate.gap.outward.y) > 0.7 ? kept : Size{kept.height, kept.width};
        const Setting<PictureName>* name = end == 0 ? hero() : maze_.plan.cast.goal;
        if (!name) continue;
        const Illustration& picture = canvas_.picture_of(**name, sheet.look, 0, sheet.page.picture_side());
        gate.picture = picture.sized(1);
        gate.largest_side = picture.image
                                ? sharp_side(*picture.image, sheet.page, canvas_.pack().printer->has_value())
                                : unbounded;
    }
    return both;
}

double GatePictures::largest_cell(Size area) const {
    for (const auto& [known, cell] : known_cells_) {
        if (known == area) return cell;
    }
    const PlannedMaze& plan = maze_.plan;
    const double needed =
        plan.cell.value_or(std::max(least_unwarned_cell(maze_), plan.wall.value_or(0) / 0.3));
    double wanted = plan.cell.value_or(std::max(needed, roomy_cell));
    const double cell_for_text =
        plan.kind->leeway().is_sized_by_age ? 0 : plan.kind->leeway().least_usual_cell;
    if (!maze_.marks.empty() || maze_.artwork.tokens.ink)
        wanted = *plan.sheet->theme ? std::max({wanted, cell_for_marks, cell_for_text}) : unbounded;
    return known_cells_.emplace_back(area, setter_.largest_cell(area, wanted, needed)).second;
}

Placement GatePictures::place(const Box& room, double cell) {
    const std::optional<Scene> scene = setter_.set(room.size(), cell);
    if (!scene) canvas_.fail_for_room("its pictures");
    scene_ = *scene;
    const Point centred = room.centre() - maze_.artwork.bounds.centre() * cell;
    const Point least = room.top_left() - scene_.extent.top_left();
    const Point most = room.bottom_right() - scene_.extent.bottom_right();
    return {{std::max(least.x, std::min(centred.x, most.x)), std::max(least.y, std::min(centred.y, most.y))},
            cell};
}

std::array<std::optional<Box>, 2> GatePictures::draw(Site& site, double wall) const {
    const Cast& cast = maze_.plan.cast;
    const Terminal& start = maze_.artwork.start;
    if (hero_is_inside()) {
        const double side = std::min(
            maze_.plan.sheet->page.picture_side(),
            std::numbers::sqrt2 * (start.clear_radius * site.placement.scale - wall / 2 - inner_air));
        draw_picture(*cast.hero, Box::around(site.placement(start.marker), {side, side}), wall,
                     Facing::neither);
    }
    std::array<std::optional<Box>, 2> boxes;
    for (const std::size_t end : {0U, 1U}) {
        const std::optional<Post>& post = scene_.posts[end];
        if (!post) continue;
        const Box box = post->picture.moved(site.placement.origin);
        // It looks at its arrow if that is beside it, and else at the maze.
        const double beside = post->arrow ? post->arrow->bend.x - post->picture.centre().x : 0;
        const double ahead = std::abs(beside) > 0.6 * box.width()
                                 ? beside
                                 : site.placement(site.art.bounds.centre()).x - box.centre().x;
        draw_picture(end == 0 ? *cast.hero : *cast.goal, box, wall, ahead > 0 ? Facing::right : Facing::left);
        site.occupied.push_back(boxes[end].emplace(box));
        if (!post->arrow) continue;
        draw_arrow(canvas_, *post->arrow, site.placement.origin,
                   maze_.plan.sheet->look.colours->route.value_or(black));
        site.occupied.push_back(post->arrow->box().moved(site.placement.origin));
    }
    return boxes;
}

void GatePictures::draw_picture(const Setting<PictureName>& name, const Box& box, double wall,
                                Facing facing) const {
    const double side = std::max(box.width(), box.height());
    const Illustration& picture = canvas_.picture_of(*name, maze_.plan.sheet->look, wall, side);
    check_resolution(canvas_, name, picture, side);
    canvas_.illustrate(picture, box, facing);
}

}  // namespace mazepress
