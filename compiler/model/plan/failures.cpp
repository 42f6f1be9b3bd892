#include "compiler/model/plan/failures.hpp"

#include "compiler/foundation/words/words.hpp"

namespace mazepress {

namespace {

Message grid_with_shape(const Shape& shape, GridSize size) {
    return "a-grid-of-a-shape"_msg(shape.name, grid_phrase(size));
}

}  // namespace

Problem nothing_found(const PlannedMaze& maze, const SearchRecord& record) {
    const Message grid = grid_with_shape(*maze.grid.shape, maze.grid.size);
    const bool has_level = maze.target.has_value();
    if (!record.made_one) {
        const std::string outline =
            maze.grid.outline ? maze.grid.outline->name + maze.grid.outline->text : "";
        return {maze.sheet->maze.programme.at,
                "no-room-for-puzzle"_msg(grid, outline, maze.activity->needs(), has_level,
                                         maze.recipe.is_designed())};
    }
    if (record.most_room && !record.met_a_repeat)
        return maze.activity->explain_misfit(
            {*record.most_room, maze.grid.shape->name, maze.grid.size, has_level});
    if (record.met_a_repeat || !has_level)
        return {has_level ? maze.target->at : maze.sized_at,
                "no-different-maze"_msg(maze.number, record.tries, grid, has_level)};
    const Target& target = *maze.target;
    const LevelRange reach = target.sizes_grid() ? LevelRange{std::min(record.seen.low, target.reach.low),
                                                              std::max(record.seen.high, target.reach.high)}
                                                 : record.seen;
    const double lowest = std::ceil(std::max(reach.low, std::min(reach.high, 100)) / 10.0) / 10;
    const double highest = std::floor(reach.high / 10.0) / 10;
    const bool has_a_rule = maze.sheet->maze.programme->is_named() && maze.activity != plain_maze();
    const Message made =
        "levels-made"_msg(has_a_rule ? maze.activity->name() : "", maze.recipe.algorithm->name,
                          std::min(lowest, highest), std::max(lowest, highest));
    if (!target.sizes_grid()) return {target.at, "level-beyond-grid"_msg(target.aim / 100, grid, made)};
    return {target.at,
            "level-beyond-page"_msg(target.aim / 100, maze.pupil && maze.cell ? maze.pupil->name : "", made,
                                    maze.activity->takes(Dial::algorithm), maze.cell ? "age" : "min_cell")};
}

Problem cells_too_large(const PlannedMaze& maze, double largest_cell) {
    return {maze.sized_at, "cells-too-large"_msg(*maze.cell, grid_phrase(maze.grid.size),
                                                 std::floor(largest_cell * 10) / 10)};
}

Problem too_few_cells(const PlannedMaze& maze, GridSize size) {
    const GridSpec& spec = maze.grid;
    if (spec.flow && !spec.outline) {
        return {spec.subject() ? spec.flow->subject->at.or_else(maze.sized_at) : maze.sized_at,
                "flow-leaves-too-few-cells"_msg(spec.subject() ? spec.subject()->name : "",
                                                spec.flow->texturing->name, grid_phrase(size),
                                                spec.subject() && !spec.flow->background)};
    }
    return {maze.sheet->maze.outlines[0].at.or_else(maze.sheet->theme.at),
            "outline-leaves-too-few-cells"_msg(
                spec.outline->name + spec.outline->text,
                maze.pupil && !spec.outline->text.empty() ? maze.pupil->name : "",
                grid_with_shape(*spec.shape, size), spec.shape->counts_rings ? "rings" : "grid")};
}

Problem initial_without_roster(Position outline) {
    return {outline, "initial-without-roster"_msg};
}

Problem nothing_to_draw(Position outline, const std::string& text) {
    return {outline, "outline-has-nothing-to-draw"_msg(text)};
}

Problem outline_has_no_contour(Position outline, const std::string& name) {
    return {outline, "outline-too-thin"_msg(name)};
}

Problem unsuited_algorithm(const PlannedMaze& maze, const Grid& grid) {
    const GridSpec& spec = maze.grid;
    Names suited;
    for (const Algorithm* algorithm : all_algorithms()) {
        if (algorithm->suits(grid)) suited.push_back(algorithm->name);
    }
    const auto& listed_algorithms = maze.sheet->maze.algorithms;
    const Position at =
        std::ranges::find(listed_algorithms, maze.recipe.algorithm, &Setting<const Algorithm*>::value)->at;
    return {at, "algorithm-cannot-carve"_msg(maze.recipe.algorithm->name, spec.outline != nullptr,
                                             spec.flow ? "flowing" : spec.shape->name, suited)};
}

Setting<Message> comes_out_otherwise(const PlannedMaze& maze) {
    return {"comes-out-otherwise"_msg,
            maze.sheet->maze.programme.at.or_else(maze.sheet->maze.flow.subjects[maze.turn].at)
                .or_else(maze.sheet->maze.outlines[maze.turn].at)
                .or_else(maze.sheet->at)};
}

Setting<Message> teaches_otherwise(const PlannedMaze& maze) {
    return {"teaches-otherwise"_msg, maze.sheet->maze.programme.at.or_else(maze.sheet->at)};
}

Setting<Message> is_avoided(const PlannedMaze& maze) {
    return {"avoided-volume-has-it"_msg, maze.sheet->at};
}

}  // namespace mazepress
