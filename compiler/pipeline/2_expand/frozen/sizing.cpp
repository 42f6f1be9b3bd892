#include "compiler/pipeline/2_expand/frozen/sizing.hpp"

#include "compiler/model/plan/failures.hpp"
#include "core/art/woven_artwork.hpp"

namespace mazepress {
namespace {

constexpr double title_and_footer = 16.6;
constexpr double label_rows = 8.8;
constexpr double caption_and_stamp = 9.4;
constexpr double between_columns = 8;

struct Hand {
    int from_age;
    double corridor;
    double wall;
};

Hand hand_of(int age) {
    static constexpr auto hands = std::to_array<Hand>({{9, 6, 0.5}, {7, 9, 0.7}, {5, 13, 1}, {0, 20, 1.5}});
    return *std::ranges::find_if(hands, [&](const Hand& hand) { return age >= hand.from_age; });
}

/// The room that the whole grid may take. An outline in rings uses only part of a larger disc.
Size grid_room(const GridSpec& kind, Size room, double cell) {
    if (!kind.outline || !kind.shape->counts_rings) return room;
    const Silhouette& silhouette = *kind.outline->silhouette;
    const double diameter =
        2 * silhouette.radius() *
        scale_to_fit(silhouette.size(), {room.width - 1.5 * cell, room.height - 1.5 * cell});
    return {diameter, diameter};
}

void fill_page(PlannedMaze& maze) {
    const Size room = nominal_room(maze);
    maze.grid.size = grid_filling(maze.grid, room, *maze.cell);
    const double largest_cell =
        scale_to_fit(maze.grid.shape->extent(maze.grid.size), grid_room(maze.grid, room, *maze.cell));
    if (largest_cell > 0 && largest_cell < *maze.cell - 1e-5) {
        throw cells_too_large(maze, largest_cell);
    }
}

GridSize counted_size(const Sheet& sheet, const Shape& shape) {
    const bool alone = sheet.page.mazes_per_page == 1;
    const auto count = [](const Setting<int>& setting, int usual) {
        return setting.given() ? *setting : usual;
    };
    if (shape.counts_rings) return {.rings = count(sheet.maze.rings, alone ? 10 : 7)};
    return {count(sheet.maze.columns, alone ? 20 : 15), count(sheet.maze.rows, alone ? 20 : 15)};
}

}  // namespace

Slots slots_for(int count, Size page) {
    const int fewer = static_cast<int>(std::sqrt(count));
    const int more = count / fewer;
    return page.width > page.height ? Slots{more, fewer} : Slots{fewer, more};
}

Size nominal_room(const PageSetup& setup, Entrance entrance) {
    const Size page = setup.size();
    const Slots slots = slots_for(setup.mazes_per_page, page);
    const double width = page.width - setup.margin->left - setup.margin->right - setup.gutter;
    const double height = page.height - setup.margin->top - setup.margin->bottom - title_and_footer;
    return {(width - between_columns * (slots.across - 1)) / slots.across -
                (entrance == Entrance::corners ? 0 : label_rows),
            height / slots.down - label_rows - (setup.mazes_per_page == 1 ? 0 : caption_and_stamp)};
}

Size nominal_room(const PlannedMaze& maze) {
    const Size room = nominal_room(maze.sheet->page, maze.recipe.entrance);
    return {room.width - maze.set_aside.width, room.height - maze.set_aside.height};
}

GridSize grid_filling(const GridSpec& kind, Size room, double cell) {
    const Size whole = grid_room(kind, room, cell);
    return largest_grid(*kind.shape, {whole.width / cell, whole.height / cell});
}

Setting<int> age_for(const PlannedMaze& maze) {
    if (maze.pupil && maze.pupil->age.given() && !maze.is_shared) return maze.pupil->age;
    const MazeSettings& settings = maze.sheet->maze;
    const bool is_counted = maze.grid.shape->counts_rings ? settings.rings.given()
                                                          : settings.columns.given() || settings.rows.given();
    return is_counted ? Setting<int>() : settings.age;
}

Level level_for_age(int age) {
    constexpr std::array from_three{100, 150, 210, 280, 350, 400, 450, 500, 550, 600};
    return from_three[std::min(static_cast<std::size_t>(age - 3), from_three.size() - 1)];
}

double corridor_for_age(int age) {
    return hand_of(age).corridor;
}

bool size_grid(PlannedMaze& maze) {
    const Sheet& sheet = *maze.sheet;
    const Shape& shape = *maze.grid.shape;
    const Position counted =
        shape.counts_rings ? sheet.maze.rings.at : sheet.maze.columns.at.or_else(sheet.maze.rows.at);

    Setting<int> age = age_for(maze);
    if (age.given() && !maze.activity->is_sized_by_age()) {
        constexpr double boldest_beside_text = 1;
        maze.wall = maze.wall.value_or(std::min(hand_of(*age).wall, boldest_beside_text));
        age = {};
    }
    const bool by_pupil = age.given() && maze.pupil && age.at == maze.pupil->age.at;
    if (!by_pupil && (counted || (!sheet.maze.cell.given() && !age.given() && !maze.target))) {
        maze.grid.size = maze.usual_cell && !counted
                             ? grid_filling(maze.grid, nominal_room(maze), *maze.usual_cell)
                             : counted_size(sheet, shape);
        maze.sized_at = counted.or_else(sheet.at);
        return true;
    }
    if (age.given()) {
        const Hand hand = hand_of(*age);
        maze.cell = (hand.corridor + hand.wall) / (maze.recipe.weave ? woven_corridor : 1);
        maze.wall = maze.wall.value_or(hand.wall);
        maze.sized_at = age.at.or_else(sheet.at);
    } else if (sheet.maze.cell.given()) {
        maze.cell = *sheet.maze.cell;
        maze.sized_at = sheet.maze.cell.at.or_else(sheet.at);
    }
    if (!maze.cell) maze.sized_at = maze.target->at;
    if (maze.cell) fill_page(maze);
    return !maze.target || (maze.cell && !age.given());
}

}  // namespace mazepress
