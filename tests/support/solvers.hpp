#pragma once

#include "core/puzzle/puzzle.hpp"

// Two solvers that share no code with the difficulty model, and count cells where it counts effort.
namespace mazepress::testing {

/// Steps taken, backing out included, by a walker who mostly takes the opening nearer the finish and skips
/// dead ends of up to three cells. The mean of 40 walks.
double leaning_walker(const Puzzle& puzzle);

/// Cells opened by a search that always carries on from the cell nearest the finish.
double nearest_first_search(const Puzzle& puzzle);

/// Spearman's.
double rank_correlation(const std::vector<double>& one, const std::vector<double>& other);

}  // namespace mazepress::testing
