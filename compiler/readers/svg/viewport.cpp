#include "compiler/readers/svg/viewport.hpp"

#include "compiler/readers/svg/scanner.hpp"
#include "core/geometry/regions.hpp"

namespace mazepress {

std::optional<Box> view_box_of(const XmlNode& element) {
    std::vector<double> numbers = parse_svg_numbers(element["viewBox"]);
    numbers.resize(4);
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

Box port_of(const XmlNode& element, const XmlNode* user, Size viewport) {
    const auto measure = [](std::string_view text, double whole, double usual) {
        return parse_svg_length(text, whole).value_or(usual);
    };
    const auto side = [&](const char* name, double whole) {
        return measure(user ? (*user)[name] : "", whole, measure(element[name], whole, whole));
    };
    const Point corner{measure(element["x"], viewport.width, 0), measure(element["y"], viewport.height, 0)};
    return Box::spanning(corner,
                         corner + Point{side("width", viewport.width), side("height", viewport.height)});
}

double SvgUnits::across(std::string_view text, double usual) const {
    return parse_svg_length(text, whole.width).value_or(usual * whole.width);
}

double SvgUnits::down(std::string_view text, double usual) const {
    return parse_svg_length(text, whole.height).value_or(usual * whole.height);
}

double SvgUnits::radius(std::string_view text, double usual) const {
    return std::max(0.0, parse_svg_length(text, mean_side(whole)).value_or(usual * mean_side(whole)));
}

std::optional<Box> SvgUnits::region_of(const XmlNode& element, const Box& usual) const {
    const Point corner{across(element["x"], usual.left), down(element["y"], usual.top)};
    const Point size{across(element["width"], usual.width()), down(element["height"], usual.height())};
    if (size.x <= 0 || size.y <= 0) return std::nullopt;
    return to_user(Box::spanning(corner, corner + size));
}

std::optional<SvgUnits> SvgPlace::units(std::string_view name, std::string_view usual) const {
    if ((name.empty() ? usual : name) != object_units) return SvgUnits{viewport};
    const std::optional<Box> box = object();
    if (!box || !is_invertible(stretching_over(*box))) return std::nullopt;
    return SvgUnits{{1, 1}, stretching_over(*box)};
}

}  // namespace mazepress
