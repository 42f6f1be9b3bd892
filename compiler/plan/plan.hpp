#pragma once

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/manifest/manifest.hpp"
#include "compiler/plan/typefaces.hpp"

namespace mazepress {

/// All that decides a Grid.
struct GridSpec {
    const Shape* shape = &rectangle;
    GridSize size;
    std::shared_ptr<const Outline> outline;  ///< Null for none. It always has its silhouette.
    bool operator==(const GridSpec&) const = default;
};

/// As a manifest would say it: "20x24" or "10 rings".
std::string describe(const GridSize& size);

/// Both ends included.
struct LevelRange {
    Level low = 0;
    Level high = 0;
};

/// The level that a maze is selected for.
struct Target {
    Position at;
    double aim = 0;     ///< In hundredths, like a Level.
    LevelRange window;  ///< A maze in here is taken at once.
    bool has_own_window = false;

    // Only when the grid is sized for the level:
    int tries_on_first_size = 0;
    std::array<GridSize, 3> later_sizes{};
    LevelRange reach;

    bool sizes_grid() const { return tries_on_first_size > 0; }
};

/// One maze to make, with nothing left to inherit or derive.
struct PlannedMaze {
    std::size_t number = 0;  ///< As printed, from 1.
    const Sheet* sheet = nullptr;
    const Pupil* pupil = nullptr;
    std::string seed;
    GridSpec grid;
    Recipe recipe;
    std::optional<double> cell;  ///< The cell size, if the sheet fixes it.
    std::optional<double> wall;  ///< Likewise.
    Position sized_at;           ///< The line to change for another size.
    std::optional<Target> target;
    const Trail::Sequence* trail = nullptr;
    int rerolls = 0;

    /// True if not just any seed will do.
    bool makes_demands() const { return target || trail; }
};

/// Consecutive mazes that start a fresh page and fill pages together.
struct Batch {
    const Sheet* sheet;
    const Pupil* pupil;
    std::size_t first;
    std::size_t count;
};

/// It points into its Manifest.
struct Plan {
    std::vector<PlannedMaze> mazes;
    std::vector<Batch> batches;
};

/// Reports and leaves out a sheet that cannot be made. Throws a Problem past a limit.
Plan expand(const Manifest& manifest, Typefaces& typefaces, Diagnostics& diagnostics);

}  // namespace mazepress
