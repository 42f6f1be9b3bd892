#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/flow/mosaic.hpp"
#include "core/flow/texture.hpp"
#include "core/grid/grid.hpp"

namespace mazepress {

/// All that decides a grid whose cells follow a texture or a picture.
struct FlowBrief {
    Size extent;                             ///< In cells.
    bool is_round = false;                   ///< Its frame is a disc, and not a rectangle.
    const Mosaic* subject = nullptr;         ///< If this is null, the first texture fills the frame.
    std::vector<const Texture*> textures{};  ///< The subject's colours take them in turn. Never empty.
    const Texture* background = nullptr;     ///< Fills the frame round the subject. Null for no frame.
    std::u16string_view seed{};              ///< Decides how each texture lies.
};

/// The largest connected set of cells that a pencil can move through. Returns none if that is too few for a
/// maze, or has no two ways in. The result is frozen.
std::optional<Grid> flowing_grid(const FlowBrief& brief);

/// The share of the brief's extent that the maze would cover if all of its subject were floor.
double share_covered(const FlowBrief& brief);

}  // namespace mazepress
