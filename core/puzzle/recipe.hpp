#pragma once

#include <string>
#include <vector>

#include "core/algorithms/algorithms.hpp"
#include "core/arithmetic/share.hpp"
#include "core/puzzle/entrances.hpp"

namespace mazepress {

/// The shape of a scene's land against the sky.
enum class Relief {
    flat,
    ledge,  ///< The hero stands high, and the land falls away to a shelf.
    rise,   ///< The hero stands on a low shelf, and the land climbs from there.
    hill,
    peak,
    ship,
};

/// How the land of a scene lies. The seed decides where each part is.
struct Lie {
    std::vector<Relief> reliefs{Relief::flat};  ///< The seed picks one.
    int rooms = 0;  ///< These are the most that it has, as a small grid has room for fewer.
    int plots = 0;
    bool has_river = false;
    bool has_coast = false;          ///< The sea cuts off a lower corner.
    bool has_starting_line = false;  ///< Several starts stand along the top.
    bool operator==(const Lie&) const = default;
};

/// A recipe, a grid and a seed are all that decides a maze.
struct Recipe {
    const Algorithm* algorithm = &backtracker;
    Entrance entrance = Entrance::corners;
    Share braid{};
    Share weave{};             ///< Only for a shape that weaves.
    std::optional<Lie> lie{};  ///< Only for a whole rectangle.

    bool is_designed() const { return algorithm == &designer; }
    bool operator==(const Recipe&) const = default;
};

/// What a seed stands for.
struct Lots {
    Random random;
    int twist = 0;               ///< How much keener than usual a design is to be.
    std::optional<int> level{};  ///< The level to which the design is then tuned, in hundredths.
};

/// Reads a seed. A designed maze's seed may end in a twist and a tuning: "spring~53" has a twist of 3, and
/// "spring~53=812" is also tuned to level 8.12. So the seed alone rebuilds a maze that was steered to a
/// level.
Lots lots_of(std::u16string_view seed, const Recipe& recipe);

/// The seed without its twist and its tuning.
std::u16string_view stem_of(std::u16string_view seed, const Recipe& recipe);

/// What a seed must end in to have this twist and tuning. It is empty if there is neither.
std::string seed_ending(int twist, std::optional<int> level = std::nullopt);

}  // namespace mazepress
