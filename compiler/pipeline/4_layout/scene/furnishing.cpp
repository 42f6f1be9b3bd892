#include "compiler/pipeline/4_layout/scene/furnishing.hpp"

#include <algorithm>
#include <deque>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/pipeline/2_expand/frozen/sizing.hpp"
#include "core/art/places.hpp"

namespace mazepress {
namespace {

/// Dead ends that are well apart. Most get nothing, or a solver would need only to follow the empty way.
std::vector<std::size_t> dead_ends_to_use(const CarvedMaze& maze) {
    constexpr double least_cell = 11;
    constexpr std::size_t most = 5;
    constexpr double least_cells_apart = 2.5;
    const Plate& plate = maze.plate;
    // Among marks and tokens, a picture would be taken for a part of the puzzle.
    if (!plate.marks.empty() || !plate.artwork.tokens.empty() || nominal_cell(maze.plan) < least_cell)
        return {};
    const Polyline& ends = plate.artwork.places->dead_ends;
    std::vector<std::size_t> used;
    for (std::size_t end = 0; end < ends.size() && used.size() < std::min(most, (ends.size() + 1) / 3);
         ++end) {
        const auto is_near = [&](std::size_t other) {
            return length(ends[other] - ends[end]) < least_cells_apart;
        };
        if (std::ranges::none_of(used, is_near)) used.push_back(end);
    }
    return used;
}

}  // namespace

bool Furnishing::shows(Picturing picture) const {
    const auto holds_it = [&](const auto& dead_end) { return dead_end.second == picture; };
    return picture &&
           (std::ranges::count(in_rooms, picture) > 0 || std::ranges::any_of(in_dead_ends, holds_it));
}

std::vector<Picturing> extras_among(const Scenery& pictures, const PlannedMaze& maze) {
    std::vector<Picturing> extras;
    for (const Setting<PictureName>& picture : pictures) {
        if (!maze.tale->parts.has(*picture) && !(maze.cast.prize && maze.cast.prize->picture == picture))
            extras.push_back(&picture);
    }
    return extras;
}

Furnishing furnish(const CarvedMaze& maze) {
    if (!maze.plate.artwork.places) return {};
    const auto& [scene, turn, parts, words] = *maze.plan.tale;
    Random random(to_utf16(std::to_string(maze.fingerprint)));
    const auto in_line = [&](Picturing first, const Scenery& others) {
        std::vector<Picturing> extras = extras_among(others, maze.plan);
        random.shuffle(extras);
        std::deque line(extras.begin(), extras.end());
        if (first && !(maze.plan.cast.prize && maze.plan.cast.prize->picture == *first))
            line.push_front(first);
        return line;
    };
    std::deque<Picturing> hazards = in_line(parts.hazard, scene.troupe.hazards);
    std::deque<Picturing> spots = in_line(parts.spot, scene.troupe.spots);
    const auto next_of = [](std::deque<Picturing>& line) {
        const Picturing next = line.empty() ? nullptr : line.front();
        if (next) line.pop_front();
        return next;
    };
    Furnishing furnishing;
    for (const std::size_t end : dead_ends_to_use(maze)) {
        if (const Picturing spot = next_of(spots)) furnishing.in_dead_ends.emplace_back(end, spot);
    }
    for (std::size_t room = 0; room < maze.plate.artwork.places->rooms.size(); ++room)
        furnishing.in_rooms.push_back(
            next_of((room % 2 == 0 && !hazards.empty()) || spots.empty() ? hazards : spots));
    return furnishing;
}

}  // namespace mazepress
