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
    int twist = 0;               ///< How much keener than usual a design is to be.
    std::optional<int> level{};  ///< To which it is then tuned, in hundredths.
};

/// A designed maze's seed may end in its twist, as "spring~53" does in 3, and then in its tuning, as
/// "spring~53=812" does to level 8.12. So the seed alone rebuilds a maze that was steered to a level.
Lots lots_of(std::u16string_view seed, const Recipe& recipe);

/// The seed without those endings.
std::u16string_view stem_of(std::u16string_view seed, const Recipe& recipe);

/// Empty for no twist and no tuning.
std::string seed_ending(int twist, std::optional<int> level = std::nullopt);

}  // namespace mazepress
