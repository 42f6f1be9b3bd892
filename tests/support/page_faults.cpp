#include "tests/support/page_faults.hpp"

namespace mazepress::testing {
namespace {

constexpr const char* a_picture = "a picture";

/// Calls `visit(point, reach)` about every half millimetre along the stroke. One with flat ends is followed
/// along its two edges.
template <class Visit>
void walk(const Stroke& stroke, Visit visit) {
    for (const Polyline& line : flatten(*stroke.path)) {
        for (std::size_t next = 1; next < line.size(); ++next) {
            const Point from = stroke.placement(line[next - 1]);
            const Point run = stroke.placement(line[next]) - from;
            const int steps = 2 + static_cast<int>(2 * length(run));
            for (int step = 0; step <= steps && run != Point{}; ++step) {
                const Point at = from + run * (1.0 * step / steps);
                if (stroke.ends == Ends::round) {
                    visit(at, stroke.width / 2);
                    continue;
                }
                if (step == 0 || step == steps) continue;
                for (const double side : {-0.5, 0.5})
                    visit(at + unit({-run.y, run.x}) * (side * stroke.width), 0.01);
            }
        }
    }
}

/// For each solid, whether it stands on a white disc or on a road, as a trail's letters do.
std::vector<bool> solids_on_roads(const Inventory& items) {
    std::vector<bool> on_road;
    on_road.reserve(items.solids.size());
    for (const auto& solid : items.solids)
        on_road.push_back(
            std::ranges::any_of(items.backings, [&](const Box& disc) { return disc.contains(solid.first); }));
    for (Stroke surface : items.paths) {
        if (surface.colour != white) continue;
        surface.ends = Ends::round;
        walk(surface, [&](Point at, double reach) {
            for (std::size_t index = 0; index < on_road.size(); ++index) {
                if (Box::around(at, {2 * reach, 2 * reach}).contains(items.solids[index].first))
                    on_road[index] = true;
            }
        });
    }
    return on_road;
}

std::string fault_among(const std::vector<std::pair<Box, std::string>>& solids, const Box& allowed) {
    for (std::size_t one = 0; one < solids.size(); ++one) {
        const auto& [box, name] = solids[one];
        if (!allowed.contains(box)) return name + " crosses a margin";
        for (std::size_t other = 0; other < one; ++other) {
            if (box.overlaps(solids[other].first)) return name + " is over " + solids[other].second;
        }
    }
    return "";
}

}  // namespace

void Inventory::stroke(const Stroke& stroke) {
    if (stroke.path->steps() > 2 || stroke.placement.scale != 1) {
        paths.push_back(stroke);
        paths.back().placement.origin = frame()(stroke.placement.origin);
        return;
    }
    const Box box = frame()(stroke.path->bounds());
    rules.push_back(stroke.ends == Ends::round ? box.grown(stroke.width / 2)
                                               : box.inset(0, -stroke.width / 2));
}

void Inventory::fill(const Fill& fill) {
    rules.push_back(frame()(fill.area.placement(fill.area.path->bounds())));
    if (fill.colour == white && std::abs(rules.back().width() - rules.back().height()) < 0.01)
        backings.push_back(rules.back());
}

void Inventory::text(const Text& text) {
    solids.emplace_back(frame()(text.ink()), quote(text_of(text.line)));
}

void Inventory::picture(const Picture& picture) {
    solids.emplace_back(frame()(picture.box), a_picture);
}

bool Inventory::begin_group(const Group& group) {
    if (group.transform.across == Point{1, 0}) return Surveyor::begin_group(group);
    solids.emplace_back((frame() * group.transform)(bounds_of(*group.drawing).value()), a_picture);
    return false;
}

std::vector<Box> Inventory::pictures() const {
    std::vector<Box> boxes;
    for (const auto& [box, name] : solids) {
        if (name == a_picture) boxes.push_back(box);
    }
    return boxes;
}

double distance(const Box& box, Point at) {
    return length({std::max({box.left - at.x, at.x - box.right, 0.0}),
                   std::max({box.top - at.y, at.y - box.bottom, 0.0})});
}

std::string fault_of(const Page& page, const Compilation& compiled, const Box& allowed) {
    const Inventory items(page);
    const auto& solids = items.solids;
    if (std::string fault = fault_among(solids, allowed); !fault.empty()) return fault;
    for (const Box& rule : items.rules) {
        const bool is_tint = rule.height() > page.size.height - 0.01;
        if (!is_tint && !allowed.contains(rule)) return "a rule or marker crosses a margin";
    }
    const std::vector<bool> on_road = solids_on_roads(items);
    std::string fault;
    for (const Stroke& stroke : items.paths) {
        // A key's route passes behind the white discs of its trail.
        const bool is_route = std::ranges::any_of(compiled.mazes, [&](const CarvedMaze& maze) {
            return stroke.path == maze.plate.artwork.route || stroke.path == maze.plate.artwork.underpasses;
        });
        if (stroke.colour == white) continue;
        const bool may_overhang = !*compiled.manifest.pack.printer && !is_route;
        walk(stroke, [&](Point at, double reach) {
            if (!allowed.contains(Box::spanning(at, at).grown(may_overhang ? 0 : reach)))
                fault = "a line crosses a margin";
            for (std::size_t index = 0; index < solids.size() && !is_route; ++index) {
                const Box& box = solids[index].first;
                if (!on_road[index] && at.y > box.top - reach && at.y < box.bottom + reach &&
                    distance(box, at) < reach)
                    fault = solids[index].second + " is over a line";
            }
        });
    }
    return fault;
}

std::string fault_of_words(const Page& page, const Box& allowed) {
    auto words = Inventory(page).solids;
    std::erase_if(words, [](const auto& solid) { return solid.second == a_picture; });
    return fault_among(words, allowed);
}

}  // namespace mazepress::testing
