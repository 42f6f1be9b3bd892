#pragma once

#include <functional>
#include <mutex>
#include <unordered_map>

#include "compiler/model/plan/plan.hpp"
#include "core/arithmetic/digest.hpp"

namespace mazepress {

/// What selection found out about grids and seeds, for a later compilation of much the same pack to use. Each
/// is filed under all that decides it, so using them changes no result. Safe to share between threads.
class Measurements {
public:
    using Known = std::unordered_map<std::uint64_t, int>;

    explicit Measurements(Known earlier) : earlier_(std::move(earlier)) {}

    /// How many cells a grid has.
    int of_grid(const GridSpec& grid, const std::function<int()>& count);
    /// The level of the maze with this size and seed.
    Level of_maze(const PlannedMaze& maze, GridSize size, std::string_view seed,
                  const std::function<Level()>& measure);

    /// The measurements that this compilation asked for.
    const Known& used() const { return used_; }

private:
    int recall(std::uint64_t key, const std::function<int()>& work_out);
    std::uint64_t digest_of(const std::shared_ptr<const Outline>& outline);
    Digest digest_of(const GridSpec& grid, GridSize size);

    const Known earlier_;
    std::mutex lock_;
    Known used_;
    std::unordered_map<std::shared_ptr<const Outline>, std::uint64_t> outline_digests_;
};

}  // namespace mazepress
