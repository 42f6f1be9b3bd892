#pragma once

#include "compiler/inputs/inputs.hpp"
#include "compiler/layout/layout.hpp"
#include "compiler/plan/only.hpp"
#include "compiler/platform/platform.hpp"
#include "compiler/press/preflight.hpp"

namespace mazepress {

struct Request {
    std::optional<std::string> manifest;   ///< A path, or "-" for standard input.
    std::vector<std::string> overrides{};  ///< KEY=VALUE.
    bool wants_levels = false;             ///< Measure the difficulty of every maze.
    std::vector<Only>
        only{};  ///< If there are any, the mazes and the layout end up with just what they choose.
};

/// What each stage made, in order. Later members point into earlier ones.
struct Stages {
    Manifest manifest;
    Plan plan{};
    std::vector<CarvedMaze> mazes{};
    Layout layout{};
    std::optional<Preflight> preflight{};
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

}  // namespace mazepress
