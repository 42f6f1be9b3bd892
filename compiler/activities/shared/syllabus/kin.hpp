// What pairs of topics that are near kin have in common.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "compiler/activities/shared/syllabus/asking.hpp"

namespace mazepress {

enum class Combining { adding, subtracting };

/// The whole question of add-fractions or subtract-fractions.
void ask_to_combine_fractions(Asking& asking, Combining combining);

/// The base, the height and the slope of a right-angled triangle whose sides are whole numbers.
std::array<int, 3> right_triangle(Asking& asking);

/// The width and the height of the corner that is cut from a rectangle to make an L.
std::array<int, 2> missing_corner(Asking& asking, int width, int height);

/// The single letters that can stand for a sound, such as c and k.
std::vector<std::string> spellings_of(const std::string& sound);

/// Adds the letters that a child might give for a word's `sound`. `other_end` is the sound at its other end.
void mishear(Asking& asking, const std::string& sound, const std::string& other_end, Saying wrong_end);

}  // namespace mazepress
