#pragma once

#include "compiler/activities/kind.hpp"

namespace mazepress {

/// A kind of puzzle with a rule, which its solve() checks.
class RuledKind : public PuzzleKind {
public:
    RuledKind(Description description, Leeway leeway)
        : description_(std::move(description)), leeway_(leeway) {
        leeway_.likes_designer = true;
        leeway_.takes_story_roads = false;
        if (leeway_.no_braid.empty()) leeway_.no_braid = "more loops would give it more than one solution";
    }

    const Description& describe() const override { return description_; }
    Leeway leeway() const override { return leeway_; }
    bool is_choosy() const override { return true; }

protected:
    /// Of the usual 1 for each `cells_across`, more or fewer with the twist.
    static int how_many(const Grid& grid, const Lots& lots, int cells_across, int most);

    /// Carves mazes with their plain routes until `furnish` makes a puzzle of one, or else gives one with no
    /// pieces.
    static Puzzle furnished(const std::shared_ptr<const Grid>& grid, const Recipe& recipe, Lots& lots,
                            const std::function<bool(Puzzle&)>& furnish);

private:
    Description description_;
    Leeway leeway_;
};

// docs/architecture.md says how to add one.
Kind checkpoints_puzzle();
Kind keys_puzzle();
Kind one_way_puzzle();
Kind which_way_puzzle();
Kind path_puzzle();

/// What the key `puzzle` can name.
std::span<const Kind> all_puzzles();

}  // namespace mazepress
