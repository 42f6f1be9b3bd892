#include "compiler/layout/page/title_art.hpp"

#include "compiler/unicode/unicode.hpp"

namespace mazepress {

void draw_emblem(Canvas& canvas, const Box& box, const Volume& volume) {
    std::size_t cells = 0;
    for (const CarvedMaze& maze : volume.mazes) cells += maze.figures.cells;
    const int rings = std::clamp(static_cast<int>(std::sqrt(cells / volume.mazes.size()) / 3), 3, 14);
    const Artwork art = draw(make_puzzle(std::make_shared<const Grid>(circle.make({.rings = rings})), {},
                                         to_utf16(*canvas.pack().title)));
    const double cell = box.height() / (art.bounds.height() + 0.2);
    canvas.stroke(art.walls, {box.centre(), cell}, std::max(thinnest_line, 0.16 * cell),
                  canvas.sheet().look.colours->wall.value_or(quiet_grey));
}

std::vector<const PlannedMaze*> heroes_from(const Volume& volume, std::size_t first, std::size_t most) {
    std::vector<const PlannedMaze*> found;
    for (const CarvedMaze& maze : std::span(volume.mazes).subspan(first)) {
        const Setting<PictureName>* hero = maze.plan.cast.hero;
        const auto is_same = [&](const PlannedMaze* other) { return *other->cast.hero == *hero; };
        if (found.size() == most) break;
        if (hero && (*hero)->from_library && std::ranges::none_of(found, is_same))
            found.push_back(&maze.plan);
    }
    return found;
}

void add_heroes(Canvas& canvas, Stack& stack, const std::vector<const PlannedMaze*>& heroes,
                double most_side) {
    if (heroes.empty()) return;
    const double side = std::min(most_side, stack.width() / 4);
    stack.drawing(side, [&canvas, heroes, side](const Box& box) {
        double x = box.centre().x - 0.7 * side * static_cast<double>(heroes.size() - 1);
        for (const PlannedMaze* maze : heroes) {
            canvas.illustrate(canvas.picture_of(**maze->cast.hero, maze->sheet->look, 0, side),
                              Box::around({x, box.centre().y}, {side, side}),
                              x < box.centre().x + 1 ? Facing::right : Facing::left);
            x += 1.4 * side;
        }
    });
}

}  // namespace mazepress
