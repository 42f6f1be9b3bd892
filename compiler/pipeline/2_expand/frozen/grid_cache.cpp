#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"

#include "compiler/model/plan/failures.hpp"
#include "compiler/pipeline/2_expand/frozen/flows.hpp"
#include "core/outline/outline.hpp"

namespace mazepress {
namespace {

constexpr std::size_t most_cells_kept = 2'000'000;

std::optional<Grid> make_grid(const GridSpec& spec) {
    if (spec.flow) return make_flowing_grid(spec);
    if (!spec.outline) return spec.shape->make(spec.size);
    const Outline& outline = *spec.outline;
    return spec.is_smooth() ? cut_smooth_outline(*spec.shape, spec.size, *outline.silhouette,
                                                 outline.contours, outline.dots())
                            : cut_outline(spec.shape->make(spec.size), *outline.silhouette);
}

}  // namespace

std::shared_ptr<GridCache::Slot> GridCache::slot_for(const GridSpec& spec) {
    const std::scoped_lock lock(lock_);
    const auto [first, last] = slots_.equal_range(spec.size);
    const auto known =
        std::find_if(first, last, [&](const auto& entry) { return entry.second->spec == spec; });
    if (known != last) return known->second;
    if (cells_ > most_cells_kept) {
        slots_.clear();
        cells_ = 0;
    }
    cells_ += spec.weight();
    return slots_.emplace(spec.size, std::make_shared<Slot>(spec))->second;
}

std::shared_ptr<const Grid> GridCache::find(const GridSpec& spec) {
    const std::shared_ptr<Slot> slot = slot_for(spec);
    const std::scoped_lock lock(slot->lock);
    if (!slot->grid) {
        std::optional<Grid> made = make_grid(spec);
        slot->grid = made ? std::make_shared<const Grid>(std::move(*made)) : nullptr;
    }
    return *slot->grid;
}

std::shared_ptr<const Grid> GridCache::get(const PlannedMaze& maze, GridSize size) {
    std::shared_ptr<const Grid> grid = find(maze.grid.sized(size));
    if (!grid) throw too_few_cells(maze, size);
    if (!maze.recipe.algorithm->suits(*grid)) throw unsuited_algorithm(maze, *grid);
    return grid;
}

int GridCache::cells_of(const GridSpec& spec) {
    const auto count = [&] {
        const std::shared_ptr<const Grid> grid = find(spec);
        return grid ? static_cast<int>(grid->size()) : 0;
    };
    return measurements_ ? measurements_->of_grid(spec, count) : count();
}

Level GridCache::level_of(const PlannedMaze& maze, GridSize size, const std::string& seed,
                          std::optional<Puzzle>& made) {
    const auto measure = [&] {
        made = maze.activity->make_to_measure(get(maze, size), maze.recipe, seed);
        return maze.activity->can_measure(*made) ? maze.activity->measure(*made) : no_puzzle;
    };
    return measurements_ ? measurements_->of_maze(maze, size, seed, measure) : measure();
}

}  // namespace mazepress
