#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// One use of a story.
struct Telling {
    const Story& story;
    const Setting<Outline>& outline;
    std::size_t round = 0;  ///< How often the story has been told before.
};

/// Deals out each theme's stories in an order that the pack's seed decides. Frozen: see docs/recipe.md.
class StoryDealer {
public:
    explicit StoryDealer(const Pack& pack) : pack_(pack) {}

    /// The story of the maze at `index` on a sheet that has a theme. All pupils get the same, so that none
    /// can change another's.
    Telling telling(const Sheet& sheet, std::size_t index);
    /// How many stories or scenes of its theme come before the maze at `index`.
    std::size_t turn(const Sheet& sheet, std::size_t index) const { return first_turn(sheet) + index; }
    /// Moves past the stories that the sheet has used.
    void finish(const Sheet& sheet);

private:
    std::size_t first_turn(const Sheet& sheet) const;
    /// How many mazes the busiest of its groups has had in its week.
    std::size_t dealt_in_week(const Sheet& sheet) const;

    const Pack& pack_;
    std::map<const Theme*, std::vector<std::size_t>> orders_;
    std::map<const Theme*, std::size_t> dealt_;
    /// By week and then by group. The empty group is everyone.
    std::map<std::string, std::map<std::string, std::size_t>> dealt_by_week_;
};

/// Which of the scenes has this turn. Each round of them is in a new order, and no scene follows one of its
/// own name where that can be helped.
std::size_t shuffled_scene(const Scenes& scenes, const std::string& seed, std::size_t turn);

}  // namespace mazepress
