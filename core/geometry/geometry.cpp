#include "core/geometry/geometry.hpp"

#include <numbers>

namespace mazepress {

// std::sin differs in its last bit between platforms, and cell positions decide entrances and difficulty.
Point direction(double turns) {
    const double quarters = std::floor(turns * 4 + 0.5);
    const double angle = (turns * 4 - quarters) * (std::numbers::pi / 2);
    double sine = 1;
    double cosine = 1;
    for (int power = 16; power > 0; power -= 2) {
        sine = 1 - sine * angle * angle / (power * (power + 1));
        cosine = 1 - cosine * angle * angle / (power * (power - 1));
    }
    sine *= angle;
    switch (static_cast<long>(quarters) & 3) {
        case 0: return {sine, -cosine};
        case 1: return {cosine, sine};
        case 2: return {-sine, cosine};
        default: return {-cosine, -sine};
    }
}

double turns_of(Point point) {
    const double turns = std::atan2(point.x, -point.y) / (2 * std::numbers::pi);
    return turns < 0 ? turns + 1 : turns;
}

}  // namespace mazepress
