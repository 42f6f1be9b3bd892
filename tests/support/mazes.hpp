#pragma once

#include <nlohmann/json.hpp>

#include "compiler/foundation/unicode/unicode.hpp"
#include "core/puzzle/puzzle.hpp"
#include "core/shapes/shapes.hpp"

namespace mazepress::testing {

inline std::shared_ptr<const Grid> grid_of(const Shape& shape, GridSize size) {
    return std::make_shared<const Grid>(shape.make(size));
}

inline bool is_an_art_theme(std::string_view theme) {
    return theme == "wildlife" || theme == "architecture" || theme == "abstract";
}

inline bool is_a_theme_for_adults(std::string_view theme) {
    return theme == "classic" || is_an_art_theme(theme);
}

/// Every built-in outline, and two letters with holes, as manifest values.
std::vector<std::string> outline_values();

/// The uncarved grid of each maze in a manifest.
std::vector<std::shared_ptr<const Grid>> grids_of(const std::string& manifest);

/// The puzzle that an entry of a report stands for, made again from its seed. It must have no outline.
Puzzle puzzle_of(const nlohmann::json& reported);

inline Puzzle puzzle_of(const std::shared_ptr<const Grid>& grid, const Recipe& recipe,
                        const std::string& seed) {
    return make_puzzle(grid, recipe, to_utf16(seed));
}

/// The steps from `start` to each cell, or -1 if there is no way. It relaxes distances until nothing changes,
/// so that it shares no idea with the program's solver.
inline std::vector<int> distances(const std::vector<std::pair<CellId, CellId>>& passages, std::size_t cells,
                                  CellId start) {
    std::vector<int> distance(cells, -1);
    distance[start] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        const auto relax = [&](CellId from, CellId to) {
            if (distance[from] < 0 || (distance[to] >= 0 && distance[to] <= distance[from] + 1)) return;
            distance[to] = distance[from] + 1;
            changed = true;
        };
        for (const auto& [one, other] : passages) {
            relax(one, other);
            relax(other, one);
        }
    }
    return distance;
}

}  // namespace mazepress::testing
