#pragma once

#include "compiler/lock/lock.hpp"

namespace mazepress {

/// Empty for none.
std::string share_as_trait(Share share);

/// The sheet's settings that decide its mazes, with the pupil's own. `pupil` may be null.
Traits asked_of(const Pack& pack, const Sheet& sheet, const Pupil* pupil);

/// Each sheet's name, for no pupil.
std::vector<SheetName> names_of_sheets(const Manifest& manifest);

/// As a lock lists them.
std::vector<std::string> names_of_rerolls(const std::vector<Setting<Reroll>>& rerolls);

/// Those that are left once each of the `spent` has struck one out.
std::vector<Setting<Reroll>> unspent(std::vector<Setting<Reroll>> rerolls,
                                     const std::vector<std::string>& spent);

struct SheetMatch {
    const LockedSheet* sheet;
    std::vector<const LockedMaze*> mazes;  ///< By their turns. Null for one that was released.

    const LockedMaze* maze_at(std::size_t turn) const { return turn < mazes.size() ? mazes[turn] : nullptr; }
};

/// Which of a lock's sheets each of a manifest's is, after sheets were moved, renamed, added, removed, split
/// or joined.
class SheetMatches {
public:
    /// `lock` may be null.
    SheetMatches(const Manifest& manifest, const Lock* lock);

    /// Null if it is new.
    const SheetMatch* find(const Sheet& sheet, const Pupil* pupil) const;
    /// That of any of its pupils.
    const LockedSheet* find(const Sheet& sheet) const;

private:
    std::map<const Sheet*, std::map<const Pupil*, SheetMatch>> matches_;
};

}  // namespace mazepress
