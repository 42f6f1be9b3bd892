#pragma once

#include "compiler/activities/quiz/deck.hpp"
#include "compiler/model/activity/board.hpp"
#include "core/arithmetic/random.hpp"
#include "core/network/network.hpp"

namespace mazepress {

/// The network's boxes and paths, with no text yet.
Board empty_board(const BoxNetwork& network, GridSize size);

/// Gives each box a question and each path a label, so that no trick with the labels beats chance. No
/// question comes twice on the route, nor elsewhere while the deck has another. The solver has then proved
/// the board. False if the deck's answers are too alike for this network.
bool deal_questions(Board& board, const QuestionDeck& deck, Random& random);

}  // namespace mazepress
