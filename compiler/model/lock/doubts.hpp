#pragma once

#include "compiler/model/lock/pairing.hpp"

namespace mazepress {

/// Locked mazes and sheets of the manifest that could be paired in more than one way.
struct Doubt {
    std::set<MazeRun> runs;
    std::set<std::size_t> sheets;
    std::set<MazeRun> gone{};  ///< Those of the runs that the pairing leaves out.
};

/// A pairing that keeps every approved maze can do little harm. One that loses some must be beyond doubt, so
/// no sheet may be left that those mazes could have belonged to.
std::vector<Doubt> doubts_about(const Pairing& pairing);

}  // namespace mazepress
