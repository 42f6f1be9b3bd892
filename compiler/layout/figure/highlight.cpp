#include "compiler/layout/figure/highlight.hpp"

#include <algorithm>

namespace mazepress {

void highlight_route(Page& page, const CarvedMaze& maze, const Fit& fit) {
    constexpr Colour orange{1, 0.7, 0.25};
    constexpr double widest = 6;
    const Artwork& art = maze.artwork;
    const Placement placement{fit.box.centre() - art.bounds.centre() * fit.cell, fit.cell};
    std::vector<Item>& items = page.drawing.items;
    items.insert(items.begin(), Stroke{art.route, placement, std::min(0.6 * fit.corridor, widest), orange});
}

}  // namespace mazepress
