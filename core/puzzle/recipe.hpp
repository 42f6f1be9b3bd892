#pragma once

#include <string>

#include "core/algorithms/algorithms.hpp"
#include "core/arithmetic/share.hpp"
#include "core/puzzle/entrances.hpp"

namespace mazepress {

/// With a grid and a seed, all that decides a maze.
struct Recipe {
    const Algorithm* algorithm = &backtracker;
    Entrance entrance = Entrance::corners;
    Share braid{};
    Share weave{};  ///< Only for a shape that weaves.

    bool is_designed() const { return algorithm == &designer; }
    bool operator==(const Recipe&) const = default;
};

/// What a seed stands for.
struct Lots {
    Random random;
    int twist = 0;  ///< How much keener than usual a design is to be.
};

/// A designed maze's seed may end in its twist, as "spring~53" does in 3, so that the seed alone rebuilds a
/// maze that was steered to a level.
Lots lots_of(std::u16string_view seed, const Recipe& recipe);

/// The seed without that ending.
std::u16string_view stem_of(std::u16string_view seed, const Recipe& recipe);

/// Empty for no twist.
std::string twist_ending(int twist);

}  // namespace mazepress
