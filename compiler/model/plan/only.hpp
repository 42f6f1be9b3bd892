#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

enum class OnlyKey { pupil, group, week, sheet, chapter, maze };

inline constexpr auto only_key_names =
    std::to_array<std::string_view>({"pupil", "group", "week", "sheet", "chapter", "maze"});

/// One `--only KEY=VALUE`.
struct Only {
    OnlyKey key;
    std::string value;
};

/// Throws a Problem unless it has a known key and a value.
Only parse_only(std::string_view argument);

/// For each maze, whether it matches one value of every key that is given. Empty if `wanted` is. Throws a
/// Problem at a value that matches no maze, and if no maze is left.
std::vector<bool> mazes_matching(const std::vector<Only>& wanted, const Manifest& manifest, const Plan& plan);

}  // namespace mazepress
