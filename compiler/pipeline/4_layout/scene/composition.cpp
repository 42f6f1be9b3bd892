#include "compiler/pipeline/4_layout/scene/composition.hpp"

#include <algorithm>

#include "compiler/pipeline/2_expand/frozen/scene_room.hpp"
#include "compiler/pipeline/2_expand/frozen/sizing.hpp"
#include "compiler/pipeline/4_layout/figure/legibility.hpp"

namespace mazepress {
namespace {

/// Cells may be this much longer one way than the other, so that a maze fills its frame.
constexpr double most_stretch = 1.16;
constexpr double least_island_share = 0.9;  ///< Of the width that its maze could have had.
// These are in units.
constexpr double usual_strip = 6.5;  ///< Of ground between the horizon and the maze.
constexpr double strip_for_letters = 11;
constexpr double least_hero_under_words = 22;
constexpr double least_skyline = 7;
constexpr double least_sky_over_a_peak = 13;
constexpr double most_spare_sky = 14;

struct Allowance {
    double sky;
    double border;
    double goal;

    Box within(const Box& frame) const {
        return {frame.left + border, frame.top + sky, frame.right - border, frame.bottom - border - goal};
    }
};

double border_for(const CarvedMaze& maze) {
    constexpr double round_an_island = 10.5;
    constexpr double round_walls = 6;
    constexpr double round_roads = 3;
    if (maze.plan.tale->scene.ground.sea) return round_an_island;
    return maze.plate.artwork.roads ? round_roads : round_walls;
}

}  // namespace

Composition compose(const Canvas& canvas, const CarvedMaze& maze, const Demands& demands) {
    const Artwork& art = maze.plate.artwork;
    const auto& [frame, words_bottom, sign_height, unit, board] = demands;
    const bool has_bay = art.places && art.places->bay;
    const bool has_starts = !art.starts.empty();
    const double strip = (has_starts ? strip_for_letters : usual_strip) * unit + (art.roads ? 0 : 1.5);
    const bool has_peak = art.places && art.places->profile.relief == Relief::peak;
    const double under_words =
        std::max(has_peak ? least_sky_over_a_peak : least_skyline, sign_height / unit + 1);
    const double least_sky =
        words_bottom - frame.top + strip + (has_starts ? least_hero_under_words : under_words) * unit;
    const double goal = has_bay || maze.plate.board ? 0 : goal_depth(frame.size());
    const Allowance generous{std::max(least_sky, sky_depth(frame.size())), border_for(maze), goal};
    const Allowance lean{least_sky - (has_starts ? 8 * unit : 0), std::min(generous.border, scene_border),
                         0.6 * goal};
    const auto cell_in = [&](const Box& area) {
        return board ? board->largest_cell(area.size()) : scale_to_fit(art.bounds.size(), area.size());
    };

    const double needed =
        std::max({maze.plan.cell.value_or(0), least_unwarned_cell(maze), maze.plate.least_cell});
    const bool is_tight = cell_in(generous.within(frame)) < needed;
    const Allowance& allowance = is_tight ? lean : generous;
    const Box area = allowance.within(frame);
    double cell = is_tight ? std::min(needed, cell_in(area)) : cell_in(area);
    if (area.width() <= 0 || area.height() <= 0 || cell <= 0) canvas.fail_for_room("room-for-maze"_msg);
    const bool is_exact = maze.plan.sheet->maze.cell.given() && maze.plan.cell;
    if (is_exact) cell = std::min(cell, *maze.plan.cell);

    const double stretch = maze.plate.board ? unbounded : (has_bay && !is_exact ? most_stretch : 1);
    Size size{art.bounds.width() * cell, art.bounds.height() * cell};
    if (board) size = {size.width + 2 * board->border().width, size.height + 2 * board->border().height};
    const double roomy_height = std::min(area.height(), generous.within(frame).height());
    size = {std::clamp(area.width(), size.width, stretch * size.width),
            std::clamp(roomy_height, size.height, stretch * size.height)};
    const double spare = area.height() - size.height;
    const double for_the_sky = std::min(spare, generous.sky - allowance.sky + most_spare_sky * unit);
    const double surface = area.top + for_the_sky - strip;
    const double top = area.top + for_the_sky + (spare - for_the_sky) / 2;
    const Box box{area.centre().x - size.width / 2, top, area.centre().x + size.width / 2, top + size.height};
    Laying laying{box, cell, wanders(maze.plan.tale->scene.material)};
    laying.pen = wall_for(maze.plan, cell);
    if (const Setting<int> age = age_for(maze.plan); age.given())
        laying.enough_corridor = std::max(laying.enough_corridor, corridor_for_age(*age));
    return {laying, area.size(), surface, allowance.goal};
}

Vista vista_of(const CarvedMaze& maze, const Composition& plan, const Box& picture, double words_bottom,
               double unit) {
    const Artwork& art = maze.plate.artwork;
    const Box& box = plan.laying.box;
    const bool is_at_sea = maze.plan.tale->scene.ground.sea.has_value();
    // An island round a narrow maze is still wide enough for a hero to stand on.
    const Box island =
        box.inset(std::min(0.0, box.width() - least_island_share * plan.room.width) / 2, 0).grown(2.5 * unit);
    const Box reach = is_at_sea ? island : picture.grown(12 * unit);
    const Box extent{reach.left, plan.surface, reach.right, reach.bottom + plan.goal_depth};
    const Landform land(extent, art.places ? art.places->profile : Profile{}, art.bounds.size(), box,
                        !art.roads);
    if (land.relief() == Relief::ship) return {picture, land, box.top + 0.42 * box.height(), 9 * unit, unit};
    const double horizon = is_at_sea ? plan.surface : land.lowest_under(picture);
    return {picture, land, horizon, std::min(horizon - words_bottom - 1.5 * unit, 36 * unit), unit};
}

}  // namespace mazepress
