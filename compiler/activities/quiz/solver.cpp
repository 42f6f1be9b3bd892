#include "compiler/activities/quiz/solver.hpp"

#include <algorithm>

namespace mazepress {

std::vector<std::size_t> solve_board(const Board& board, const IsRightPath& is_right) {
    std::vector<std::size_t> onward;
    for (std::size_t box = 0; box < board.finish(); ++box) {
        for (const std::size_t path : board.boxes[box].paths) {
            if (is_right(box, path)) onward.push_back(board.paths[path].beyond(box));
        }
        if (onward.size() != box + 1) return {};
    }
    std::vector<std::size_t> route{0};
    while (route.back() != board.finish() && route.size() <= board.boxes.size())
        route.push_back(onward[route.back()]);
    if (route.back() != board.finish()) return {};

    const auto is_on_route = [&](std::size_t box) { return std::ranges::count(route, box) > 0; };
    for (std::size_t box = 0; box < board.finish(); ++box) {
        const std::size_t next = onward[box];
        if (is_on_route(next) != is_on_route(box) || (next != board.finish() && onward[next] == box))
            return {};
        const std::vector<std::size_t>& paths = board.boxes[box].paths;
        const auto along_the_route = std::ranges::count_if(
            paths, [&](std::size_t path) { return is_on_route(board.paths[path].beyond(box)); });
        if (is_on_route(box) &&
            (along_the_route != (box == 0 ? 1 : 2) || along_the_route == std::ssize(paths)))
            return {};
    }
    return route;
}

}  // namespace mazepress
