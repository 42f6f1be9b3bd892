#pragma once

#include "compiler/layout/page/volume.hpp"
#include "compiler/press/preflight.hpp"

namespace mazepress {

struct Layout {
    Document document;
    std::optional<Document> answers;  ///< Only for `answers: separate`.
    std::vector<MazePlace> places;    ///< For each maze.
    std::optional<Preflight> preflight;
};

/// The documents are complete only if no error was reported.
Layout lay_out(const Manifest& manifest, const Plan& plan, const std::vector<CarvedMaze>& mazes,
               Typefaces& typefaces, const Workers& workers, Diagnostics& diagnostics);

}  // namespace mazepress
