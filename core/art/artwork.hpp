#pragma once

#include "core/grid/flow.hpp"
#include "core/puzzle/puzzle.hpp"

namespace mazepress {

/// An opening in the outer wall.
struct Gap {
    Point middle;
    Point outward;  ///< A unit vector.
};

/// The start or the finish.
struct Terminal {
    Point marker;               ///< The centre of its cell.
    std::optional<Gap> gap;     ///< None for a start in the centre.
    double clear_radius = 0.5;  ///< From the marker to the nearest wall or kerb.
};

/// The width of a passage in a woven maze, in cells.
inline constexpr double woven_corridor = 0.68;

using SharedPath = std::shared_ptr<const Path>;

/// Roads are drawn as a broad line in the walls' colour, with a narrower blank one on top.
struct Roadway {
    SharedPath kerbs;
    SharedPath surface;  ///< Where its ends are open, it runs on a little further.
};

struct Roads {
    SharedPath network;  ///< The roads within the maze, which have round ends.
    Roadway mouths;      ///< The roads out through the gaps, drawn together with the network.
    Roadway bridges;     ///< These are drawn over the network and the mouths.
    SharedPath rooms{};  ///< Rings of road that are filled in. Null if there are none.
};

/// A sign that a puzzle's rule is about, such as a key. Its paths are about 1 in radius, with their top
/// towards negative y. Its size depends on the room that a page's walls leave: see lay_tokens().
struct Token {
    Path ink;
    double largest;  ///< The most that one unit of its paths may measure, in cells.
    Size play;       ///< How far it may be moved across and along itself to find room, in its own units.
    Point at{};
    Point up{0, -1};    ///< The unit vector towards its top.
    Path cutout{};      ///< To be blanked out of the ink.
    double emblem = 0;  ///< The width, in its own units, of a shape on it that a solver must recognise.
    std::vector<Segment> barred{};  ///< For a door, the two openings of its cell, which it must part.
    std::size_t family = 0;  ///< A key and its door have the same one, and a colour scene gives each a hue.
};

/// What is drawn besides the walls of a maze that follows a texture or a picture.
struct Underpainting {
    std::vector<Wash> washes;
    bool is_picture;
};

struct Places;

/// A puzzle as paths, in units of one cell. It does not keep the grid alive.
struct Artwork {
    Box bounds;
    SharedPath walls{};  ///< Null if it has roads.
    std::optional<Roads> roads{};
    SharedPath curve{};   ///< The outer wall, if that is a true curve, and a picture's borders.
    SharedPath ground{};  ///< The area within the outer wall, if it was asked for.
    /// Holes and other closed areas that could be taken for passages. Null if there are none.
    SharedPath voids{};
    SharedPath route{};        ///< The solution, from gap to gap.
    SharedPath underpasses{};  ///< The parts of the route that `route` leaves out. Null if there are none.
    Terminal start{};
    Terminal finish{};
    std::vector<Terminal> starts{};  ///< Every start, if there are several to choose from.
    std::vector<Token> tokens{};
    SharedPath shading{};                                 ///< An area that a key fills in.
    std::vector<Point> legs{};                            ///< Where a key numbers each stage of the route.
    double route_boldness = 1;                            ///< The route's width, as a share of the usual.
    std::shared_ptr<const std::vector<Box>> rim_cover{};  ///< Small boxes that together cover the rim.
    double corridor = 1;                                  ///< The distance between a passage's two walls.
    double mouth = 0;                                     ///< How far a road runs on past its gap.
    bool woven = false;
    std::optional<Underpainting> flow{};     ///< None unless its grid flows.
    std::shared_ptr<const Places> places{};  ///< Null unless it is drawn for a scene.
};

/// The gaps through which the artwork's roads run out. There are none if it has walls.
std::vector<Gap> mouths_of(const Artwork& art);
/// The box that holds the end of the road through one of those gaps.
Box mouth_bounds(const Artwork& art, const Gap& gap);

/// The size of the artwork's bounds, grown on every side to hold the ends of its roads.
Size inked_size(const Artwork& art);

enum class PassageStyle { lines, roads };

struct ArtOptions {
    PassageStyle style = PassageStyle::lines;
    bool has_marks = false;    ///< Cells hold marks, so every road must pass through its cell's centre.
    bool with_areas = false;   ///< The ground and the voids are wanted. A true curve always has them.
    bool with_places = false;  ///< It is for a scene.
};

/// Draws a solved puzzle's walls or roads, its ends and its route. It leaves the pieces to the caller.
Artwork draw(const Puzzle& puzzle, const ArtOptions& options = {});

/// Makes a path ready to share. Returns null if the path is empty.
SharedPath kept(Path path);

/// Makes a puzzle of one road, a cell wide, within `bounds`. Its cells are the corners of a line, which the
/// road rounds off. A corner that is given twice stays sharp.
Puzzle lone_road(const std::vector<Point>& corners, const Box& bounds);

/// The corners after which the line crosses an earlier part of itself.
std::vector<std::size_t> bridges_of(const Grid& road);

/// Draws the grid that lone_road() made, with a bridge wherever the road crosses itself.
Artwork draw_lone_road(const Grid& road);

}  // namespace mazepress
