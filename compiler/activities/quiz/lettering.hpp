#pragma once

#include "compiler/activities/quiz/check_words.hpp"
#include "compiler/model/activity/board.hpp"
#include "core/arithmetic/random.hpp"

namespace mazepress {

/// Spells a check word along the route, and gives the other boxes letters that do not give the route away. No
/// other way to the finish spells the word, and no walk, row or column spells anything rude. False if that
/// could not be done on this board.
bool letter_boxes(Board& board, const CheckWords& words, Random& random);

}  // namespace mazepress
