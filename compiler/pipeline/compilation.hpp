#pragma once

#include <ctime>

#include "compiler/foundation/inputs/inputs.hpp"
#include "compiler/foundation/platform/platform.hpp"
#include "compiler/model/plan/locking.hpp"
#include "compiler/model/plan/only.hpp"
#include "compiler/pipeline/3_select/measurements.hpp"
#include "compiler/pipeline/4_layout/layout.hpp"
#include "compiler/pipeline/5_press/preflight.hpp"

namespace mazepress {

struct Request {
    std::optional<std::string> manifest;   ///< A path, or "-" for standard input.
    std::vector<std::string> overrides{};  ///< KEY=VALUE.
    bool wants_levels = false;             ///< Measure the difficulty of every maze.
    /// If there are any, the mazes and the layout end up with just what they choose.
    std::vector<Only> only{};
    bool stops_at_plan = false;             ///< And lets the manifest contradict its lock.
    Measurements* measurements = nullptr;   ///< To draw on and add to, if there are any.
    std::optional<std::time_t> built_at{};  ///< From SOURCE_DATE_EPOCH.
};

/// What each stage made, in order. Later members point into earlier ones.
struct Stages {
    Manifest manifest;
    std::optional<Lock> lock{};
    Plan plan{};
    std::vector<CarvedMaze> mazes{};
    Layout layout{};
    std::optional<Preflight> preflight{};
    /// The places of the locked mazes that the manifest no longer allows, from 1.
    std::vector<std::size_t> contradicted{};
};

/// One run of the stages, from YAML to finished pages, with the sources and fonts that they point into.
class Compilation : public Stages {
public:
    /// Mistakes in the input end up in `diagnostics`. If there is an error, the stages' results are not to be
    /// used.
    Compilation(const Request& request, const Platform& platform);

    Inputs inputs;
    Diagnostics diagnostics;
    Typefaces typefaces;
};

/// What `mazepress lock` is asked to do. With neither list, it locks every maze.
struct LockEdit {
    std::vector<Span> released{};   ///< By their places in the pack as it is now.
    std::vector<Span> forgotten{};  ///< By their numbers in the lock.

    bool locks_all() const { return released.empty() && forgotten.empty(); }
};

/// The new text of the manifest's lock.
std::string lock_after(const Compilation& compiled, const LockEdit& edit);

}  // namespace mazepress
