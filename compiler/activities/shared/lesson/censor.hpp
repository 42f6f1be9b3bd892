#pragma once

#include <functional>
#include <optional>

#include "compiler/activities/shared/lesson/pool.hpp"
#include "core/grid/maze.hpp"

// The guard against rude words. All text that mazepress makes up or arranges passes through here.
// `language` is the pack's code. English words count in every language.
namespace mazepress {

/// A cell's text, and what it could hold instead.
struct Lettered {
    enum class Role {
        spelt,   ///< Part of the teacher's word or list, whose order is theirs. It never changes.
        answer,  ///< The cell must hold something. It changes only to avoid a word that is plainly rude.
        decoy,   ///< It changes at any hint of a rude word, and is removed if nothing else will do.
    };

    CellId cell;
    std::string text;
    Role role = Role::spelt;
    /// Gives each other text in turn, then nothing. A decoy must have it.
    std::function<std::optional<std::string>()> another{};
};

/// Changes the texts until no walk, row or column spells a rude word. Those that are spelt must come first,
/// in the route's order. Later cells change before earlier ones. False if a word is left that the teacher did
/// not write.
bool keep_polite(const Maze& maze, std::vector<Lettered>& cells, const std::string& language);

/// These misspellings of the teacher's `word`, with a polite one in the place of each that is rude or has a
/// rude part that `word` lacks. It has no items if none is polite.
Pool polite_misspellings(Pool misspellings, std::string_view word, const std::string& language);

}  // namespace mazepress
