#include "core/art/tokens.hpp"

#include "core/design/terrain.hpp"
#include "core/geometry/path.hpp"

namespace mazepress {

Path path_of(Emblem emblem) {
    Path path;
    switch (emblem) {
        case Emblem::star: {
            Polyline corners;
            for (int corner = 0; corner <= 10; ++corner)
                corners.push_back(direction(corner / 10.0) * (corner % 2 == 0 ? 1 : 0.45));
            add_polyline(path, corners);
            break;
        }
        case Emblem::heart:
            path.move_to({0, -0.36});
            path.curve_to({0.25, -1.02}, {1.02, -0.72}, {0.86, -0.1});
            path.curve_to({0.76, 0.26}, {0.3, 0.55}, {0, 0.88});
            path.curve_to({-0.3, 0.55}, {-0.76, 0.26}, {-0.86, -0.1});
            path.curve_to({-1.02, -0.72}, {-0.25, -1.02}, {0, -0.36});
            break;
        case Emblem::triangle: add_polyline(path, {{0, 0.95}, {-0.84, -0.54}, {0.84, -0.54}}); break;
        case Emblem::circle:
            path.move_to({0, -0.74});
            path.arc_by(1);
            break;
        case Emblem::diamond: add_polyline(path, {{0, -1}, {0.7, 0}, {0, 1}, {-0.7, 0}}); break;
    }
    return path;
}

bool has_room_for_a_token(const Maze& maze, CellId cell) {
    constexpr std::int32_t least_radius = 25;
    return !maze.is_bridge(cell) && in_parts(maze.grid().clear_radius(cell)) >= least_radius;
}

TokenTray::TokenTray(const Puzzle& puzzle, const Artwork& art) {
    double clear = 0.5;
    for (const Piece& piece : puzzle.pieces) {
        if (!piece.passage) clear = std::min(clear, puzzle.maze.grid().clear_radius(piece.cell));
    }
    radius_ = clear * (art.corridor < 1 ? 0.62 : 0.86);
}

void TokenTray::add(Point at, const Path& ink, const Path& cutout, Point up) {
    const Transform to_cell{Point{-up.y, up.x} * radius_, up * -radius_, at};
    ink_.append(ink.transformed(to_cell), {});
    cutouts_.append(cutout.transformed(to_cell), {});
}

Tokens TokenTray::finish() && {
    return {kept(std::move(ink_)), kept(std::move(cutouts_))};
}

}  // namespace mazepress
