#include "compiler/pipeline/2_expand/frozen/measurements.hpp"

#include <bit>

#include "compiler/model/plan/flow_traits.hpp"
#include "core/geometry/lines.hpp"

namespace mazepress {
namespace {

void add_text(Digest& digest, std::string_view text) {
    digest.add(text.size());
    for (const char byte : text) digest.add(static_cast<unsigned char>(byte));
}

void add_mosaic(Digest& digest, const Mosaic& mosaic) {
    for (const Mosaic::Area& area : mosaic.areas) {
        digest.add(std::bit_cast<std::uint64_t>(area_within(area.loops)));
        for (const std::uint8_t part : area.colour) digest.add(part);
    }
    for (const Mosaic::Border& border : mosaic.borders) {
        for (const double part : {border.points.front().x, border.points.front().y})
            digest.add(std::bit_cast<std::uint64_t>(part));
    }
}

}  // namespace

int Measurements::of_grid(const GridSpec& grid, const std::function<int()>& count) {
    return recall(digest_of(grid, grid.size).value(), count);
}

Level Measurements::of_maze(const PlannedMaze& maze, GridSize size, std::string_view seed,
                            const std::function<Level()>& measure) {
    const Activity& activity = maze.activity->is_plain() ? *plain_maze() : *maze.activity;
    // An activity with a key of its own has settings that its name does not tell.
    if (!activity.is_plain() && !maze.sheet->maze.programme->is_named()) return measure();
    Digest digest = digest_of(maze.grid, size);
    const auto& [algorithm, entrance, braid, weave, lie] = maze.recipe;
    for (const std::string_view text : {activity.name(), algorithm->name, seed}) add_text(digest, text);
    digest.add(static_cast<std::uint64_t>(entrance));
    digest.add(braid.parts);
    digest.add(weave.parts);
    if (lie) {
        const auto& [reliefs, rooms, plots, has_river, has_coast, has_starting_line] = *lie;
        for (const int part : {rooms, plots}) digest.add(static_cast<std::uint64_t>(part));
        for (const bool flag : {has_river, has_coast, has_starting_line}) digest.add(flag ? 1 : 0);
        for (const Relief relief : reliefs) digest.add(static_cast<std::uint64_t>(relief));
    }
    return recall(digest.value(), measure);
}

int Measurements::recall(std::uint64_t key, const std::function<int()>& work_out) {
    const auto known = earlier_.find(key);
    const int value = known == earlier_.end() ? work_out() : known->second;
    const std::scoped_lock lock(lock_);
    return used_[key] = value;
}

std::uint64_t Measurements::digest_of(const std::shared_ptr<const Outline>& outline) {
    const std::scoped_lock lock(lock_);
    const auto [entry, is_new] = outline_digests_.try_emplace(outline);
    if (!is_new || !outline) return entry->second;
    Digest digest;
    const Mask& mask = outline->silhouette->mask();
    for (int y = 0; y < mask.height; ++y) {
        const std::string_view row = mask.row(y);
        for (std::size_t at = 0; at < row.size(); at = row.find(static_cast<char>(1 - row[at]), at))
            digest.add(2 * at + mask.ink[mask.index(0, y) + at]);
    }
    digest.add(mask.ink.size());
    digest.add(outline->contours.size());
    return entry->second = digest.value();
}

Digest Measurements::digest_of(const GridSpec& grid, GridSize size) {
    Digest digest;
    add_text(digest, grid.shape->name);
    for (const int count : {size.columns, size.rows, size.rings})
        digest.add(static_cast<std::uint64_t>(count));
    digest.add(digest_of(grid.outline));
    for (const auto& [key, value] : settings_for(grid.flow)) add_text(digest, value);
    // A file may have changed since it was last read.
    if (const Subject* subject = grid.subject(); subject && subject->from_file)
        add_mosaic(digest, *subject->from_file);
    return digest;
}

}  // namespace mazepress
