#pragma once

#include "core/art/artwork.hpp"

namespace mazepress {

/// The least distance from a sign to any other ink.
inline constexpr double sign_clearance = 0.9;

/// A maze as it stands on the page.
struct Site {
    const Artwork& art;
    Placement placement;
    double wall;                ///< The thickness of the outer wall.
    Box room;                   ///< Signs stay inside this.
    std::vector<Box> occupied;  ///< Ink other than the walls.
};

struct Spot {
    Box box;
    bool upright = true;
};

inline bool faces_up_or_down(const Gap& gap) {
    constexpr double cosine_of_45_degrees = 0.7;
    return std::abs(gap.outward.y) > cosine_of_45_degrees;
}

/// The box that holds the end of a road that runs out through a gap.
Box mouth_box(const Site& site, const Gap& gap);

bool overlaps_any(const std::vector<Box>& boxes, const Box& probe);

/// Finds clear paper outside a maze, for something of a given size. It keeps off the boxes in `taken`.
class SpotFinder {
public:
    explicit SpotFinder(const Site& site) : site_(site), maze_(site.placement(site.art.bounds)) {}

    /// Moves out from the gap, shifted by `slide` along the wall, until the box is clear.
    std::optional<Box> march(const Gap& gap, Size size, double slide, const std::vector<Box>& taken) const;

    /// Like march(), but what cannot stand upright beside a side gap is turned to run along the wall.
    std::optional<Spot> beside(const Gap& gap, Size size, double slide, const std::vector<Box>& taken) const;

    /// The clear place against a picture that is nearest the gap, and if it can be, not nearer the `other`.
    std::optional<Spot> beside_picture(const Gap& gap, const Gap& other, Size size, const Box& picture,
                                       const std::vector<Box>& taken) const;

    bool is_clear(const Box& box, const std::vector<Box>& taken) const;
    /// True if the box meets the outer wall's centre line, even at a gap.
    bool touches_rim(const Box& box) const;

private:
    bool is_outdoors(Point point) const;

    const Site& site_;
    Box maze_;
};

}  // namespace mazepress
