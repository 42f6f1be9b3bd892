#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"

#include "compiler/model/plan/failures.hpp"
#include "core/outline/outline.hpp"

namespace mazepress {
namespace {

constexpr std::size_t most_cells_kept = 2'000'000;

std::shared_ptr<const Grid> make_grid(const GridSpec& spec) {
    if (!spec.outline) return std::make_shared<const Grid>(spec.shape->make(spec.size));
    const Outline& outline = *spec.outline;
    // A picture's specks are dirt, but a letter's are its dots.
    const std::span<const Box> dots =
        outline.text.empty() ? std::span<const Box>() : outline.silhouette->specks();
    std::optional<Grid> cut =
        spec.is_smooth()
            ? cut_smooth_outline(*spec.shape, spec.size, *outline.silhouette, outline.contours, dots)
            : cut_outline(spec.shape->make(spec.size), *outline.silhouette);
    return cut ? std::make_shared<const Grid>(std::move(*cut)) : nullptr;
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
    cells_ += spec.shape->cells(spec.size);
    return slots_.emplace(spec.size, std::make_shared<Slot>(spec))->second;
}

std::shared_ptr<const Grid> GridCache::find(const GridSpec& spec) {
    const std::shared_ptr<Slot> slot = slot_for(spec);
    const std::scoped_lock lock(slot->lock);
    if (!slot->grid) slot->grid = make_grid(spec);
    return *slot->grid;
}

std::shared_ptr<const Grid> GridCache::get(const PlannedMaze& maze, GridSize size) {
    GridSpec spec = maze.grid;
    spec.size = size;
    std::shared_ptr<const Grid> grid = find(spec);
    if (!grid) throw outline_too_thin(maze, size);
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
