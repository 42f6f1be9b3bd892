#include "compiler/model/plan/failures.hpp"

#include <fmt/format.h>

#include "compiler/foundation/words/words.hpp"

namespace mazepress {

namespace {

const char* article_for(const Shape& shape) {
    return shape.name.find_first_of("aeiou") == 0 ? "an" : "a";
}

}  // namespace

Problem nothing_found(const PlannedMaze& maze, const SearchRecord& record) {
    const std::string grid = fmt::format("{} {}", maze.grid.shape->name, describe(maze.grid.size));
    if (!record.made_one) {
        const std::string outline =
            maze.grid.outline ? " in the outline " + quote(maze.grid.outline->name + maze.grid.outline->text)
                              : "";
        return {maze.sheet->maze.programme.at,
                fmt::format("{} {}{} has no room for {}", article_for(*maze.grid.shape), grid, outline,
                            maze.activity->needs()),
                fmt::format("use {}{}{}", maze.target ? "a higher difficulty" : "more cells",
                            outline.empty() ? "" : " or a broader outline",
                            maze.recipe.is_designed() ? "" : ", or 'algorithm: designer'")};
    }
    if (record.most_room && !record.met_a_repeat) {
        return maze.activity->explain_misfit({*record.most_room, grid, maze.target.has_value()});
    }
    if (record.met_a_repeat || !maze.target) {
        return {
            maze.target ? maze.target->at : maze.sized_at,
            fmt::format("maze {} cannot be made different from all the others: {} tries on {} {} "
                        "found none that is new",
                        maze.number, with_commas(static_cast<std::size_t>(record.tries)),
                        article_for(*maze.grid.shape), grid),
            maze.target ? "ask for fewer mazes at this level, or for a higher level" : "use a larger grid"};
    }
    const Target& target = *maze.target;
    const LevelRange reach = target.sizes_grid() ? LevelRange{std::min(record.seen.low, target.reach.low),
                                                              std::max(record.seen.high, target.reach.high)}
                                                 : record.seen;
    const double lowest = std::ceil(std::max(reach.low, std::min(reach.high, 100)) / 10.0) / 10;
    const double highest = std::floor(reach.high / 10.0) / 10;
    const std::string range =
        fmt::format("{} to {}", decimal(std::min(lowest, highest)), decimal(std::max(lowest, highest)));
    const bool has_a_rule = maze.sheet->maze.programme->is_named() && maze.activity != plain_maze();
    const std::string algorithm = has_a_rule ? fmt::format("'puzzle: {}'", maze.activity->name())
                                             : std::string(maze.recipe.algorithm->name);
    const std::string page = maze.pupil && maze.cell
                                 ? fmt::format("the page of {}, with cells for their age", maze.pupil->name)
                                 : "this page";
    if (target.sizes_grid()) {
        return {target.at,
                fmt::format("difficulty {} is out of reach on {}, where {} makes levels from {}",
                            decimal(target.aim / 100), page, algorithm, range),
                fmt::format("choose a level in that range, or change the paper, 'mazes_per_page'{} or '{}'",
                            maze.activity->takes(Dial::algorithm) ? ", 'algorithm'" : "",
                            maze.cell ? "age" : "min_cell")};
    }
    return {target.at,
            fmt::format("difficulty {} is out of reach of {} {}, where {} makes levels from {}",
                        decimal(target.aim / 100), article_for(*maze.grid.shape), grid, algorithm, range),
            "choose a level in that range, or leave the grid's size out so that it can be chosen to suit"};
}

Problem cells_too_large(const PlannedMaze& maze, double largest_cell) {
    return {maze.sized_at,
            fmt::format("cells of {} mm are too large for this page: not even {} would fit",
                        decimal(*maze.cell), describe(maze.grid.size)),
            fmt::format("use cells of at most {} mm, larger paper or fewer mazes to a page",
                        decimal(std::floor(largest_cell * 10) / 10))};
}

Problem outline_too_thin(const PlannedMaze& maze, GridSize size) {
    const GridSpec& spec = maze.grid;
    return {
        maze.sheet->maze.outlines[0].at.or_else(maze.sheet->theme.at),
        fmt::format("the outline {}{} leaves too few cells of {} {} {} to make a maze",
                    quote(spec.outline->name + spec.outline->text),
                    maze.pupil && !spec.outline->text.empty() ? ", for " + quote(maze.pupil->name) + "," : "",
                    article_for(*spec.shape), spec.shape->name, describe(size)),
        fmt::format("set '{}' for more cells, or use a bolder outline",
                    spec.shape->counts_rings ? "rings" : "grid")};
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
    return {at,
            fmt::format("{} cannot carve {}: use {}", maze.recipe.algorithm->name,
                        spec.outline ? "inside an outline"
                                     : fmt::format("{} {} grid", article_for(*spec.shape), spec.shape->name),
                        listed(suited))};
}

Setting<std::string> comes_out_otherwise(const PlannedMaze& maze) {
    return {"the words, numbers, outline or picture have changed too much to give the same maze",
            maze.sheet->maze.programme.at.or_else(maze.sheet->maze.outlines[maze.turn].at)
                .or_else(maze.sheet->at)};
}

Setting<std::string> teaches_otherwise(const PlannedMaze& maze) {
    return {"the lesson would have other questions, words or answers",
            maze.sheet->maze.programme.at.or_else(maze.sheet->at)};
}

Setting<std::string> is_avoided(const PlannedMaze& maze) {
    return {"a volume under 'avoid' has the same", maze.sheet->at};
}

}  // namespace mazepress
