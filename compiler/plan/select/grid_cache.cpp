#include "compiler/plan/select/grid_cache.hpp"

#include <fmt/format.h>

#include "compiler/words/words.hpp"
#include "core/outline/outline.hpp"

namespace mazepress {
namespace {

constexpr std::size_t most_cells_kept = 2'000'000;

std::shared_ptr<const Grid> make_grid(const GridSpec& spec) {
    Grid whole = spec.shape->make(spec.size);
    if (!spec.outline) return std::make_shared<const Grid>(std::move(whole));
    std::optional<Grid> cut = cut_outline(whole, *spec.outline->silhouette);
    return cut ? std::make_shared<const Grid>(std::move(*cut)) : nullptr;
}

}  // namespace

std::shared_ptr<const Grid> GridCache::find(const GridSpec& spec) {
    const std::scoped_lock lock(lock_);
    for (const auto& [known, grid] : grids_) {
        if (known == spec) return grid;
    }
    if (cells_ > most_cells_kept) {
        grids_.clear();
        cells_ = 0;
    }
    cells_ += spec.shape->cells(spec.size);
    return grids_.emplace_back(spec, make_grid(spec)).second;
}

std::shared_ptr<const Grid> GridCache::get(const PlannedMaze& maze, GridSize size) {
    GridSpec spec = maze.grid;
    spec.size = size;
    std::shared_ptr<const Grid> grid = find(spec);
    if (!grid) {
        throw Problem(
            maze.sheet->outlines[0].at,
            fmt::format("the outline {} leaves too few cells of a {} {} to make a maze",
                        quote(spec.outline->name + spec.outline->text), spec.shape->name, describe(size)),
            fmt::format("set '{}' for more cells, or use a bolder outline",
                        spec.shape->counts_rings ? "rings" : "grid"));
    }
    if (maze.recipe.algorithm->suits(*grid)) return grid;

    Names suited;
    for (const Algorithm* algorithm : all_algorithms()) {
        if (algorithm->suits(*grid)) suited.push_back(algorithm->name);
    }
    const auto& listed_algorithms = maze.sheet->algorithms;
    const Position at =
        std::ranges::find(listed_algorithms, maze.recipe.algorithm, &Setting<const Algorithm*>::value)->at;
    throw Problem(at,
                  fmt::format("{} cannot carve {}: use {}", maze.recipe.algorithm->name,
                              spec.outline ? "inside an outline" : fmt::format("a {} grid", spec.shape->name),
                              listed(suited)));
}

}  // namespace mazepress
