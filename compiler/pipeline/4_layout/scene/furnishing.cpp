#include "compiler/pipeline/4_layout/scene/furnishing.hpp"

#include <algorithm>
#include <deque>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/2_expand/frozen/sizing.hpp"
#include "compiler/pipeline/4_layout/scene/stature.hpp"
#include "core/art/places.hpp"

namespace mazepress {
namespace {

/// Dead ends that are well apart. Most get nothing, or a solver would need only to follow the empty way.
std::vector<std::size_t> dead_ends_to_use(const CarvedMaze& maze) {
    constexpr double least_cell = 13;
    constexpr std::size_t most = 4;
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

/// True for a crystal garden where the goal is a crystal.
bool looks_like(const PictureName& picture, Picturing goal) {
    return goal && (*goal)->from_library && picture.from_library &&
           place_among(split(picture.from_library->name, '-'), (*goal)->from_library->name);
}

using Queue = std::deque<Picturing>;

Picturing next_in(Queue& queue) {
    const Picturing next = queue.empty() ? nullptr : queue.front();
    if (next) queue.pop_front();
    return next;
}

/// Takes the first landmark that fills a plot of this side, or else the first that is not too large for it.
/// Each goes to the back of the queue, so it comes twice only if it must.
Picturing landmark_for(double side, Queue& landmarks) {
    const auto fits = [&](Picturing one) { return stature_of(**one).least <= side; };
    const auto fills = [&](Picturing one) { return fits(one) && stature_of(**one).most >= 0.8 * side; };
    auto found = std::ranges::find_if(landmarks, fills);
    if (found == landmarks.end()) found = std::ranges::find_if(landmarks, fits);
    if (found == landmarks.end()) return nullptr;
    std::rotate(found, found + 1, landmarks.end());
    return landmarks.back();
}

}  // namespace

std::vector<Picturing> extras_among(const Scenery& pictures, const PlannedMaze& maze) {
    std::vector<Picturing> extras;
    for (const Setting<PictureName>& picture : pictures) {
        if (!maze.tale->parts.has(*picture) && !looks_like(*picture, maze.cast.goal) &&
            !(maze.cast.prize && maze.cast.prize->picture == picture))
            extras.push_back(&picture);
    }
    return extras;
}

Furnishing furnish(const CarvedMaze& maze) {
    constexpr double usual_maze_side = 180;
    const Artwork& art = maze.plate.artwork;
    if (!art.places) return {};
    const auto& [scene, turn, parts, words] = *maze.plan.tale;
    Random random(to_utf16(std::to_string(maze.fingerprint)));
    const auto queue_of = [&](const Scenery& others, Picturing first = nullptr) {
        std::vector<Picturing> extras = extras_among(others, maze.plan);
        random.shuffle(extras);
        Queue queue(extras.begin(), extras.end());
        if (first && !(maze.plan.cast.prize && maze.plan.cast.prize->picture == *first))
            queue.push_front(first);
        return queue;
    };
    Furnishing furnishing;
    Queue spots = queue_of(scene.troupe.spots, parts.spot);
    for (const std::size_t end : dead_ends_to_use(maze)) {
        if (const Picturing spot = next_in(spots)) furnishing.in_dead_ends.emplace_back(end, spot);
    }
    Queue guests = queue_of(scene.troupe.hazards, parts.hazard);
    for (const Queue& others : {spots, queue_of(scene.troupe.details)})
        guests.insert(guests.end(), others.begin(), others.end());
    for (std::size_t room = 0; room < art.places->rooms.size(); ++room)
        furnishing.in_rooms.push_back(next_in(guests));

    Queue landmarks = queue_of(scene.troupe.landmarks);
    Queue swimmers = queue_of(scene.troupe.swimmers);
    const bool may_have_a_pond = !swimmers.empty() && !art.places->river && !scene.ground.turf;
    for (const Box& plot : art.places->plots) {
        const double side =
            usual_maze_side * plot.width() / std::sqrt(art.bounds.width() * art.bounds.height());
        const bool is_pond =
            may_have_a_pond && furnishing.on_plots.empty() && plot.width() > 1 && random.below(3) == 0;
        furnishing.has_pond |= is_pond;
        furnishing.on_plots.push_back(is_pond ? swimmers.front() : landmark_for(side, landmarks));
    }
    return furnishing;
}

}  // namespace mazepress
