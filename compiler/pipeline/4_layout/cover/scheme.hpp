#pragma once

#include "compiler/model/plan/plan.hpp"
#include "compiler/pipeline/4_layout/canvas/canvas.hpp"
#include "compiler/pipeline/4_layout/cover/panels.hpp"

namespace mazepress {

/// What a cover takes from its book.
struct CoverScheme {
    CoverLayout layout = CoverLayout::adventure;
    bool is_playful = false;
    bool has_backdrop = false;  ///< With one, nothing is known of what lies behind the words.
    Colour ground;
    Colour ink;                        ///< It stands out from the ground.
    Colour shade;                      ///< A deep tone of the ground.
    Colour accent;                     ///< The colour of the title and the subtitle.
    Colour trail;                      ///< The route of a maze that is drawn in the ink.
    const CarvedMaze* maze = nullptr;  ///< The one that would look best on the front.
    const Scene* scene = nullptr;
    Scenery cast{};  ///< The star comes first.
    std::vector<Setting<std::string>> badges{};
    Setting<std::string> volume{};  ///< Such as "Book 2". It may be empty.

    Voice voice() const { return is_playful ? Voice::playful : Voice::stately; }
    bool outlines_its_words() const { return is_playful || has_backdrop; }
};

CoverScheme scheme_for(const Pack& pack, const Plan& plan, const std::vector<CarvedMaze>& mazes);

/// Gives the scheme its cast and its scene, from the book's own.
void cast_cover(CoverScheme& scheme, const Pack& pack, const std::vector<CarvedMaze>& mazes);
bool can_stand_on_a_cover(const Pack& pack, const PictureName& picture);

/// True for a plate that is nothing but walls, which can be drawn light on dark.
bool is_bare(const Plate& plate);

}  // namespace mazepress
