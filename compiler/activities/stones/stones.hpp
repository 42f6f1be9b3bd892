#pragma once

#include "compiler/activities/kind.hpp"
#include "compiler/activities/lesson/sums.hpp"

namespace mazepress {

// A grid with no walls, where the right items make one path.

Kind multiples_stones(int number, Position at);
Kind bonds_stones(int total, Position at);
/// The wrong letters are from `alphabet` or, if that is empty, from the letter's own.
Kind letter_stones(const std::string& letter, const Items& alphabet, std::string_view language, Position at);
/// Neither list may be empty.
Kind listed_stones(Items right, Items wrong, Position at);

}  // namespace mazepress
