#include "core/flow/doors.hpp"

#include "core/grid/disjoint_sets.hpp"

namespace mazepress::flow {

std::vector<Doorway> chosen_doorways(const WallPlan& plan, const Chambers& chambers) {
    constexpr double doors_across_the_maze = 6;
    const double least_distance = std::max(3.0, plan.bounds().width() / doors_across_the_maze);
    DisjointSets parts(chambers.all().size());
    std::vector<std::size_t> counts(chambers.all().size());
    std::vector<Doorway> chosen;
    const auto choose = [&](const Doorway& doorway) {
        const auto [one, other] = doorway.chambers;
        if (std::max(counts[one], counts[other]) == most_neighbours) return;
        ++counts[one];
        ++counts[other];
        parts.join(one, other);
        chosen.push_back(doorway);
    };

    std::vector<const Doorway*> doors;
    for (const Doorway& doorway : chambers.doorways()) {
        if (plan[doorway.sides.front().wall].kind == WallKind::border) {
            doors.push_back(&doorway);
        } else {
            choose(doorway);
        }
    }
    const auto first_door = std::ssize(chosen);
    const auto areas_of = [&](const Doorway& door) {
        const auto [one, other] = plan[door.sides.front().wall].areas;
        return std::pair(std::min(one, other), std::max(one, other));
    };
    for (const Doorway* door : doors) {
        const auto is_near = [&](const Doorway& other) {
            return areas_of(other) == areas_of(*door) && length(other.gate - door->gate) < least_distance;
        };
        if (parts.find(door->chambers[0]) != parts.find(door->chambers[1]) ||
            std::none_of(chosen.begin() + first_door, chosen.end(), is_near))
            choose(*door);
    }
    return chosen;
}

std::vector<Doorway> chosen_entrances(const WallPlan& plan, const Chambers& chambers,
                                      const std::vector<ChamberId>& kept) {
    constexpr double doorstep = 0.6;
    std::vector<Segment> rim;
    for (WallId wall = 0; wall < plan.wall_count(); ++wall) {
        if (!plan[wall].is_gone && std::ranges::count(plan[wall].areas, Mosaic::paper) > 0)
            rim.push_back(plan.line_of({wall, 0}));
    }
    std::vector<Doorway> entrances;
    for (const ChamberId chamber : kept) {
        for (Doorway& entrance : chambers.entrances_of(chamber)) {
            const Point outward = inward_from(plan, entrance.sides) * -1;
            if (!plan.nearest(entrance.gate + outward * doorstep, pencil) &&
                faces_open_paper(rim, entrance.gate, outward))
                entrances.push_back(std::move(entrance));
        }
    }
    return entrances;
}

}  // namespace mazepress::flow
