#pragma once

#include "compiler/model/plan/plan.hpp"

namespace mazepress {

/// The pictures and words of the sheet's maze at `index`. What the sheet sets comes before what the story
/// has, and a story's words are used only with its own pictures. `story` may be null.
Cast cast_of(const Pack& pack, const Sheet& sheet, std::size_t index, const Story* story);

/// Gives a staged maze the pictures and words of its tale, and the passages of its scene.
void dress_for_scene(PlannedMaze& maze, const Pack& pack);

/// A story with no pictures can only be about its outline or shape. Where the staged maze does not have that,
/// it gets the story's plain title, or else none.
void suit_words_to_form(PlannedMaze& maze);

/// Gives a maze with no other title that of its activity, or else the name of its artwork.
void give_own_title(PlannedMaze& maze);

}  // namespace mazepress
