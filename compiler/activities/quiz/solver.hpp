#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "compiler/model/activity/board.hpp"

namespace mazepress {

/// True if the path's label answers the box's question.
using IsRightPath = std::function<bool(std::size_t box, std::size_t path)>;

/// The route that right answers give. It goes only by the boxes' paths and `is_right`. Empty unless:
/// - each box but the finish has exactly one right path, which is not right for the box at its other end;
/// - right paths lead from the start to the finish, and from no box that is off that route;
/// - each box of the route has a wrong way on, and none of those leads to another box of the route.
std::vector<std::size_t> solve_board(const Board& board, const IsRightPath& is_right);

}  // namespace mazepress
