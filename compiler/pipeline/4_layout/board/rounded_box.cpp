#include "compiler/pipeline/4_layout/board/rounded_box.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <mutex>

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"

namespace mazepress {

std::shared_ptr<const Drawing> rounded_box(Size size, double radius, double line, Colour colour,
                                           Colour inside) {
    static std::mutex lock;
    static std::map<std::array<double, 10>, std::weak_ptr<const Drawing>> made;
    const auto to_nearest = [](double step, double length) { return std::round(length / step) * step; };
    size = {to_nearest(0.4, size.width), to_nearest(0.4, size.height)};
    radius = std::min({to_nearest(0.4, radius + 0.2), size.width / 2, size.height / 2});
    line = std::max(thinnest_line, to_nearest(0.05, line));

    const std::scoped_lock guard(lock);
    std::weak_ptr<const Drawing>& known =
        made[{size.width, size.height, radius, line, colour.red, colour.green, colour.blue, inside.red,
              inside.green, inside.blue}];
    if (std::shared_ptr<const Drawing> drawing = known.lock()) return drawing;
    const std::shared_ptr<const Path> path = box_path(Box::around({}, size), radius);
    const auto drawing =
        std::make_shared<const Drawing>(Drawing{{Fill{{path}, inside}, Stroke{path, {}, line, colour}}});
    known = drawing;
    return drawing;
}

}  // namespace mazepress
