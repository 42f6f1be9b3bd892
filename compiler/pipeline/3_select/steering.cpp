#include "compiler/pipeline/3_select/steering.hpp"

#include "core/design/design.hpp"

namespace mazepress {

int Steering::twist_for(GridSize size) const {
    const auto helm = helms_.find(size);
    return helm == helms_.end() ? 0 : helm->second.hundredths / 100;
}

void Steering::correct(GridSize size, Level shortfall) {
    constexpr Level worth_of_a_twist = 6;
    // Most of a small miss is chance, so later corrections are smaller.
    constexpr int most_damping = 4;
    Helm& helm = helms_[size];
    helm.hundredths += 100 * shortfall / worth_of_a_twist / std::min(++helm.tries, most_damping);
    helm.hundredths = std::clamp(helm.hundredths, -100 * most_twist, 100 * most_twist);
}

}  // namespace mazepress
