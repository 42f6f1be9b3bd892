#pragma once

#include "core/geometry/path.hpp"
#include "core/puzzle/puzzle.hpp"

namespace mazepress {

struct Gap {
    Point middle;
    Point outward;  ///< A unit vector.
};

/// The start or the finish.
struct Terminal {
    Point marker;
    std::optional<Gap> gap;
    double clear_radius = 0.5;
};

using SharedPath = std::shared_ptr<const Path>;

/// Roads are drawn as a broad line in the walls' colour, with a narrower blank one on top.
struct Roadway {
    SharedPath kerbs;
    SharedPath surface;  ///< Where its ends are open, it runs on a little further.
};

struct Roads {
    SharedPath network;  ///< With round ends.
    Roadway mouths;      ///< Out through the gaps. Drawn together with the network.
    Roadway bridges;     ///< Drawn over both.
};

/// The signs that a puzzle's rule is about.
struct Tokens {
    SharedPath ink{};           ///< To be filled.
    SharedPath cutouts{};       ///< To be blanked out of that.
    std::vector<Box> prizes{};  ///< Where they stand, if a theme's picture may take their place.
};

/// A puzzle as paths, in units of one cell. It does not keep the grid alive.
struct Artwork {
    Box bounds;
    SharedPath walls{};  ///< Null if it has roads.
    std::optional<Roads> roads{};
    SharedPath curve{};   ///< The outer wall, if that is a true curve.
    SharedPath ground{};  ///< The area within the outer wall, if it was asked for.
    /// Holes and other closed areas that could be taken for passages. Null if there are none.
    SharedPath voids{};
    SharedPath route{};        ///< From gap to gap.
    SharedPath underpasses{};  ///< The parts of the route that `route` leaves out. Null if there are none.
    Terminal start{};
    Terminal finish{};
    std::vector<Terminal> starts{};  ///< As the Puzzle has them.
    Tokens tokens{};
    // Only on a key:
    SharedPath shading{};
    std::vector<Point> legs{};  ///< Where each stage of the route has its number.
    double route_boldness = 1;
    std::shared_ptr<const std::vector<Box>> rim_cover{};
    double corridor = 1;  ///< The distance between a passage's two walls.
    double mouth = 0;     ///< How far a road runs on past its gap.
    bool woven = false;
};

/// The gaps through which its roads run out. None if it has walls.
std::vector<Gap> mouths_of(const Artwork& art);
/// Holds the end of such a road.
Box mouth_bounds(const Artwork& art, const Gap& gap);

/// The size of its bounds, grown on every side to hold the ends of its roads.
Size inked_size(const Artwork& art);

enum class PassageStyle { lines, roads };

struct ArtOptions {
    PassageStyle style = PassageStyle::lines;
    bool has_marks = false;   ///< So every road must pass through its cell's centre.
    bool with_areas = false;  ///< The ground and the voids, which a true curve always has.
};

Artwork draw(const Puzzle& puzzle, const ArtOptions& options = {});

/// Null for an empty path.
SharedPath kept(Path path);

}  // namespace mazepress
