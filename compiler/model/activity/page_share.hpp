#pragma once

#include "compiler/foundation/diagnostics/message.hpp"
#include "compiler/foundation/diagnostics/source.hpp"
#include "core/puzzle/entrances.hpp"
#include "core/shapes/shapes.hpp"

// What an activity is told when its grid is sized. Lengths are in millimetres.
namespace mazepress {

/// No cell that mazepress chooses by itself is smaller.
inline constexpr double least_usual_cell = 5.6;

/// One maze's share of its page, as the frozen formula of the recipe reckons it.
struct PageShare {
    Size room;
    int mazes_per_page = 1;
    double font_size = 0;
    Entrance entrance = Entrance::corners;
    std::optional<int> age{};           ///< Of the child, if the sheet or the roster gives one.
    std::optional<double> min_cell{};   ///< If the sheet sets it.
    std::optional<GridSize> counted{};  ///< If the sheet gives its columns and its rows.

    /// The cell for this page, if a maze with a page to itself has cells of `alone`.
    double scaled_cell(double alone, double least = 0) const {
        return std::max({least_usual_cell, least, alone / std::sqrt(mazes_per_page)});
    }
};

/// A grid whose size is settled, and the lines of the manifest that a message about it can point to.
struct SizedGrid {
    const Shape& shape;
    GridSize size;
    Position sized_at;
    Position asked_at;          ///< Of the activity's key.
    std::string_view cell_key;  ///< `cell` or `age`, if one of them fixed the cells.
};

/// As a manifest would say it: "20x24" or "10 rings".
std::string describe(const GridSize& size);

/// That size as a phrase for a message.
inline Message grid_phrase(const GridSize& size) {
    return "grid-size"_msg(size.columns, size.rows, size.rings);
}

}  // namespace mazepress
