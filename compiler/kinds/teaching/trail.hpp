#pragma once

#include "compiler/kinds/kind.hpp"

// A maze with items to collect along its route, and wrong ones down its other branches.
// Each function throws a Problem at the trail if nothing wrong is left to put there.
namespace mazepress {

using TrailItems = std::vector<std::string>;

/// A trail for each word. With no `decoys`, wrong letters come from the words, and from the alphabet if that
/// is Latin.
std::vector<Kind> spelling_trails(const std::vector<Setting<std::string>>& words, TrailItems decoys,
                                  Position at);

/// With no `decoys`, wrong numbers are near misses.
Kind counting_trail(int first, int step, int count, TrailItems decoys, Position at);

/// With no `decoys`, wrong items are the list's other ones.
Kind listed_trail(TrailItems items, TrailItems decoys, Position at);

}  // namespace mazepress
