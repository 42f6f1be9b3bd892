#pragma once

#include <optional>

#include "compiler/kinds/teaching/rude_words.hpp"

namespace mazepress {

/// A cell's text, and what it could hold instead.
struct Lettered {
    CellId cell;
    std::string text;
    /// Gives each other text in turn, then nothing. Not set for a text that the teacher chose.
    std::function<std::optional<std::string>()> another{};
};

/// Changes, or at worst removes, the texts that can change until none is part of a rude word. Those that
/// cannot must come first, in the route's order. False if these still spell one across or down the page, out
/// of that order.
bool keep_polite(const Maze& maze, std::vector<Lettered>& cells, const RudeWords& rude);

}  // namespace mazepress
