#pragma once

#include "compiler/model/plan/plan.hpp"
#include "compiler/pipeline/4_layout/cover/panels.hpp"

namespace mazepress {

/// What a cover takes from its book.
struct CoverScheme {
    bool is_playful = false;
    bool has_backdrop = false;  ///< With one, nothing is known of what lies behind the words.
    Colour ground;
    Colour ink;     ///< It stands out from the ground.
    Colour shade;   ///< A deep tone of the ground.
    Colour accent;  ///< The colour of the title and the subtitle.
    Colour trail;   ///< The route of a maze that is drawn in the ink.
    Colour hill;
    const CarvedMaze* maze = nullptr;
    std::vector<PictureName> cast{};  ///< The maze's hero and goal, then others. They are all vectors.
    std::vector<PictureName> scenery{};

    bool outlines_its_words() const { return is_playful || has_backdrop; }
};

CoverScheme scheme_for(const Pack& pack, const Plan& plan, const std::vector<CarvedMaze>& mazes);

/// True for a plate that is nothing but walls, which can be drawn light on dark.
bool is_bare(const Plate& plate);

}  // namespace mazepress
