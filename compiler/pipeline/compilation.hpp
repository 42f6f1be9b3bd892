#pragma once

#include "compiler/inputs/inputs.hpp"
#include "compiler/layout/layout.hpp"
#include "compiler/platform/platform.hpp"

namespace mazepress {

struct Request {
    std::optional<std::string> manifest;   ///< A path, or "-" for standard input.
    std::vector<std::string> overrides{};  ///< KEY=VALUE.
    bool wants_levels = false;             ///< Measure the difficulty of every maze.
};

/// One run of the stages, from YAML to finished pages. Later members point into earlier ones.
class Compilation {
public:
    /// Mistakes in the input end up in `diagnostics`. If there is an error, the stages' results are not to be
    /// used.
    Compilation(const Request& request, const Platform& platform);

    Inputs inputs;
    Diagnostics diagnostics;
    Manifest manifest;
    Typefaces typefaces;
    Plan plan;
    std::vector<CarvedMaze> mazes;
    Layout layout;

private:
    void run(const Request& request, const Workers& workers);
    void try_first_pages(const Workers& workers);
};

}  // namespace mazepress
