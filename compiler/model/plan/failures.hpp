#pragma once

#include <limits>

#include "compiler/model/plan/plan.hpp"

// The wording of what the frozen code cannot do. It may improve, while that code may not change.
namespace mazepress {

/// What a search met before it gave up.
struct SearchRecord {
    int tries = 0;
    LevelRange seen{std::numeric_limits<Level>::max(), std::numeric_limits<Level>::min()};
    bool met_a_repeat = false;
    bool made_one = false;                   ///< Some seed gave a puzzle, at any level.
    std::optional<std::size_t> most_room{};  ///< The most marks that any maze had room for, if any said.
};

Problem nothing_found(const PlannedMaze& maze, const SearchRecord& record);
Problem cells_too_large(const PlannedMaze& maze, double largest_cell);
Problem too_few_cells(const PlannedMaze& maze, GridSize size);
Problem initial_without_roster(Position outline);
Problem nothing_to_draw(Position outline, const std::string& text);
Problem outline_has_no_contour(Position outline, const std::string& name);
Problem unsuited_algorithm(const PlannedMaze& maze, const Grid& grid);

// Contradictions of a lock that show only once the maze is made.
Setting<Message> comes_out_otherwise(const PlannedMaze& maze);
Setting<Message> teaches_otherwise(const PlannedMaze& maze);
Setting<Message> is_avoided(const PlannedMaze& maze);

}  // namespace mazepress
