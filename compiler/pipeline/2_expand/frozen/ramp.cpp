#include "compiler/pipeline/2_expand/frozen/ramp.hpp"

namespace mazepress {
namespace {

/// Closer than the promised 0.25, so that a ramp rises evenly and a class is level.
constexpr double close_fit = 10;

}  // namespace

Target target_on_ramp(const Setting<Ramp>& ramp, std::size_t index, std::size_t count) {
    const double step = count > 1 ? (ramp->to - ramp->from) / static_cast<double>(count - 1) : 0;
    const auto along = [&](double offset) {
        return ramp->from + step * (static_cast<double>(index) + offset);
    };
    Target target;
    target.at = ramp.at;
    target.aim = along(0);
    target.has_own_window = std::abs(step) >= 1;
    double low = target.aim - close_fit;
    double high = target.aim + close_fit;
    if (target.has_own_window) {
        low = std::max(low, std::min(along(-0.5), along(0.5)));
        high = std::min(high, std::max(along(-0.5), along(0.5)));
    }
    target.window = {static_cast<Level>(std::ceil(low)), static_cast<Level>(std::ceil(high)) - 1};
    return target;
}

}  // namespace mazepress
