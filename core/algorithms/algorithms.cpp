#include "core/algorithms/algorithms.hpp"

#include <array>

namespace mazepress {

const Algorithm designer{"designer", nullptr};

std::span<const Algorithm* const> all_algorithms() {
    static constexpr std::array algorithms{&backtracker, &prim,  &kruskal, &wilson,
                                           &binary_tree, &eller, &designer};
    return algorithms;
}

}  // namespace mazepress
