#include "compiler/plan/plan.hpp"

#include <fmt/format.h>

namespace mazepress {

std::string describe(const GridSize& size) {
    return size.rings != 0 ? fmt::format("{} rings", size.rings)
                           : fmt::format("{}x{}", size.columns, size.rows);
}

}  // namespace mazepress
