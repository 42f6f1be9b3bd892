#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/geometry/path.hpp"

namespace mazepress {

/// In a grid that flows, the middles of two thin walls are at least this far apart across any passage. A
/// bold wall is given more room.
inline constexpr double flowing_corridor = 0.74;

/// How much further a bold wall's ink may reach from its middle than a thin wall's does, in cells.
inline constexpr double bold_wall_spread = 0.08;

/// An area of a picture, to be painted under the walls.
struct Wash {
    enum class Kind {
        floor,    ///< Passages run over it, so it is pale.
        motif,    ///< Tiles that show the pattern of the floor. They show only `within` that floor.
        feature,  ///< A dark detail on a floor, such as an eye. It is as dark as it can be and not pass for a
                  ///< wall.
        detail,   ///< No passage enters it, so it has its full colour.
    };

    /// In sRGB. None unless it is part of a picture.
    using Tone = std::optional<std::array<std::uint8_t, 3>>;

    Kind kind;
    std::shared_ptr<const Path> area;
    Tone colour{};
    std::shared_ptr<const Path> within{};
};

/// What a grid has besides its Tracery, if its cells follow a texture or a picture.
struct Flow {
    /// The way through an edge. A pencil goes in straight lines from the centre of the first cell to the
    /// first porch, the gate, the second porch and the centre of the second cell.
    struct Passage {
        std::array<PackedPoint, 2> porches;
        PackedPoint gate;
        std::uint8_t ease;  ///< How likely the designer is to take it, in proportion.
    };

    std::vector<Passage> passages;       ///< For each edge.
    std::vector<bool> is_in_background;  ///< For each cell.
    std::vector<Wash> washes;            ///< From the back to the front.
    bool is_picture = false;
};

}  // namespace mazepress
