#pragma once

#include "core/puzzle/puzzle.hpp"

// Two solvers that share no code with the difficulty model, and count cells where it counts effort.
namespace mazepress::testing {

/// The mean steps of 40 walks, with backing out counted. The walker mostly takes the opening nearer the
/// finish, and skips dead ends of up to three cells.
double leaning_walker(const Puzzle& puzzle);

/// How many cells are opened by a search that always carries on from the cell nearest the finish.
double nearest_first_search(const Puzzle& puzzle);

/// Spearman's rank correlation, from -1 to 1.
double rank_correlation(const std::vector<double>& one, const std::vector<double>& other);

}  // namespace mazepress::testing
