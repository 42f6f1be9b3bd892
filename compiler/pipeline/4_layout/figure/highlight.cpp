#include <algorithm>

#include "compiler/pipeline/4_layout/figure/figure.hpp"

namespace mazepress {

void highlight_route(Page& page, const CarvedMaze& maze, const Fit& fit) {
    constexpr Colour orange{1, 0.7, 0.25};
    constexpr double widest = 6;
    constexpr double share_of_corridor = 0.6;
    const Artwork& art = maze.plate.artwork;
    const Placement placement{fit.box.centre() - art.bounds.centre() * fit.cell, fit.cell};
    std::vector<Item>& items = page.drawing.items;
    const double width = art.route_boldness * std::min(share_of_corridor * fit.corridor, widest);
    if (fit.route) {
        items.insert(items.begin() + static_cast<std::ptrdiff_t>(fit.items_under_route),
                     Stroke{fit.route, {}, width, orange});
        return;
    }
    // The highlight lies on a road's surface, but under walls.
    const SharedPath& landmark = art.roads ? art.roads->mouths.surface : art.walls;
    const auto is_landmark = [&](const Item& item) {
        return std::holds_alternative<Stroke>(item) && std::get<Stroke>(item).path == landmark;
    };
    const auto found = std::ranges::find_if(items, is_landmark);
    items.insert(art.roads && found != items.end() ? found + 1 : found,
                 Stroke{art.route, placement, width, orange});
}

}  // namespace mazepress
