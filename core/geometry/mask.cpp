#include "core/geometry/mask.hpp"

#include <algorithm>
#include <tuple>

namespace mazepress {

void scan(const std::vector<Polyline>& polygons, Winding winding, const PixelFrame& frame,
          const std::function<void(int, int, int)>& visit) {
    struct Turn {
        int y;
        int x;
        int sense;
    };
    const auto within = [](double number, int most) { return std::clamp(number, 0.0, 1.0 * most); };
    std::vector<Turn> turns;
    for (const Polyline& polygon : polygons) {
        for (std::size_t at = 0; at < polygon.size(); ++at) {
            const Point from = polygon[at];
            const Point to = polygon[(at + 1) % polygon.size()];
            const auto row_of = [&](double y, int slack) {
                return static_cast<int>(within((y - frame.corner.y) * frame.scale + slack, frame.height));
            };
            for (int y = row_of(std::min(from.y, to.y), -1), end = row_of(std::max(from.y, to.y), 1); y < end;
                 ++y) {
                const double level = frame.corner.y + (y + 0.5) / frame.scale;
                if ((from.y <= level) == (to.y <= level)) continue;
                const double x = from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y);
                turns.push_back(
                    {y,
                     static_cast<int>(std::lround(within((x - frame.corner.x) * frame.scale, frame.width))),
                     to.y > from.y ? 1 : -1});
            }
        }
    }
    std::ranges::sort(turns, {}, [](const Turn& turn) { return std::pair(turn.y, turn.x); });
    int depth = 0;
    for (std::size_t at = 0; at + 1 < turns.size(); ++at) {
        depth += turns[at].sense;
        if ((winding == Winding::even_odd ? depth % 2 : depth) != 0)
            visit(turns[at].y, turns[at].x, turns[at + 1].x);
    }
}

Mask fill(const Path& path, int longer_side) {
    std::vector<Polyline> polygons = flatten(path);
    std::erase_if(polygons, [](const Polyline& polygon) { return polygon.size() < 2; });
    if (polygons.empty()) return {};
    Box bounds = Box::spanning(polygons[0][0], polygons[0][0]);
    for (const Polyline& polygon : polygons) {
        for (const Point at : polygon) bounds = bounds.joined(Box::spanning(at, at));
    }
    if (bounds.width() <= 0 || bounds.height() <= 0) return {};
    const double scale = longer_side / std::max(bounds.width(), bounds.height());
    Mask mask = Mask::blank(static_cast<int>(bounds.width() * scale) + 1,
                            static_cast<int>(bounds.height() * scale) + 1);
    scan(polygons, Winding::non_zero, {bounds.top_left(), scale, mask.width, mask.height},
         [&](int y, int first, int end) {
             std::fill_n(mask.ink.data() + mask.index(first, y), end - first, 1);
         });
    return mask;
}

}  // namespace mazepress
