#include "compiler/svg_reader/viewport.hpp"

#include <array>

#include "compiler/svg_reader/scanner.hpp"

namespace mazepress {

std::optional<Box> view_box_of(pugi::xml_node element) {
    Scanner scanner(element.attribute("viewBox").value());
    std::array<double, 4> numbers{};
    for (double& number : numbers) number = scanner.number().value_or(0);
    if (numbers[2] <= 0 || numbers[3] <= 0) return std::nullopt;
    return Box{numbers[0], numbers[1], numbers[0] + numbers[2], numbers[1] + numbers[3]};
}

Transform fitting(const Box& view, const Box& port, std::string_view alignment) {
    Point scale{port.width() / view.width(), port.height() / view.height()};
    if (alignment != "none")
        scale.x = scale.y =
            alignment.ends_with("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const auto share = [&](std::string_view least, std::string_view most) {
        if (alignment.find(least) != std::string_view::npos) return 0.0;
        return alignment.find(most) == std::string_view::npos ? 0.5 : 1;
    };
    return {
        {scale.x, 0},
        {0, scale.y},
        {port.left + share("xMin", "xMax") * (port.width() - view.width() * scale.x) - view.left * scale.x,
         port.top + share("YMin", "YMax") * (port.height() - view.height() * scale.y) - view.top * scale.y}};
}

Box port_of(pugi::xml_node element, pugi::xml_node user, Size viewport) {
    const auto measure = [](pugi::xml_attribute attribute, double whole, double usual) {
        return parse_svg_length(attribute.value(), whole).value_or(usual);
    };
    const auto side = [&](const char* name, double whole) {
        return measure(user.attribute(name), whole, measure(element.attribute(name), whole, whole));
    };
    const Point corner{measure(element.attribute("x"), viewport.width, 0),
                       measure(element.attribute("y"), viewport.height, 0)};
    return Box::spanning(corner,
                         corner + Point{side("width", viewport.width), side("height", viewport.height)});
}

}  // namespace mazepress
