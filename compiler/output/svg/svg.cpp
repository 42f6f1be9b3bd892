#include "compiler/output/svg/svg.hpp"

#include <fmt/format.h>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "compiler/output/number_text.hpp"

namespace mazepress {
namespace {

std::string colour(Grey grey) {
    return fmt::format("#{0:02x}{0:02x}{0:02x}", std::lround(grey * 255));
}

std::string path_data(const Path& path, const Placement& placement) {
    std::string data;
    path.for_each([&](Path::Verb verb, std::span<const Point> points) {
        data += "MLC"[static_cast<int>(verb)];
        for (const Point point : points) append_numbers(data, placement(point).x, placement(point).y);
    });
    if (!data.empty()) data.pop_back();
    return data;
}

std::string escaped(std::string_view text) {
    std::string result;
    for (const char letter : text) {
        switch (letter) {
            case '&': result += "&amp;"; break;
            case '<': result += "&lt;"; break;
            case '>': result += "&gt;"; break;
            default: result += letter;
        }
    }
    return result;
}

std::string stroked(std::string_view data, double width, Grey grey, bool round_ends) {
    return fmt::format(
        R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}" stroke-linecap="{}" stroke-linejoin="round"/>)"
        "\n",
        data, colour(grey), numbers_text(width), round_ends ? "round" : "butt");
}

std::string pictured(const Picture& picture) {
    using Base64 = boost::archive::iterators::base64_from_binary<
        boost::archive::iterators::transform_width<const char*, 6, 8>>;
    const std::string& png = picture.image->png;
    std::string data(Base64(png.data()), Base64(png.data() + png.size()));
    data.append((3 - png.size() % 3) % 3, '=');
    const Box& box = picture.box;
    return fmt::format(
        R"(<image x="{}" y="{}" width="{}" height="{}" xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="data:image/png;base64,{}"/>)"
        "\n",
        numbers_text(box.left), numbers_text(box.top), numbers_text(box.width()), numbers_text(box.height()),
        data);
}

std::string lettering(const Text& text) {
    const Point along = text.heading;
    return fmt::format(
        R"svg(<g transform="matrix({})"><path d="{}" fill="{}"/><text font-size="{}" textLength="{}" fill="none">{}</text></g>)svg"
        "\n",
        numbers_text(along.x, along.y, -along.y, along.x, text.origin.x, text.origin.y),
        path_data(outline_of(text.line), {{}, text.size}), colour(text.grey), numbers_text(text.size),
        numbers_text(text.line.width * text.size), escaped(text_of(text.line)));
}

}  // namespace

std::string write_svg(const Page& page, std::optional<double> pixels_per_millimetre) {
    const auto shown = [&](double millimetres) {
        return numbers_text(millimetres * pixels_per_millimetre.value_or(1)) +
               (pixels_per_millimetre ? "" : "mm");
    };
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {}">)"
        "\n"
        R"(<rect width="100%" height="100%" fill="#ffffff"/>)"
        "\n",
        shown(page.size.width), shown(page.size.height), numbers_text(page.size.width, page.size.height));
    for (const Picture& picture : page.pictures) svg += pictured(picture);
    for (const Stroke& stroke : page.strokes) {
        svg += stroked(path_data(*stroke.path, stroke.placement), stroke.width, stroke.grey, true);
    }
    for (const Rule& rule : page.rules) {
        svg += stroked(fmt::format("M{} L{}", numbers_text(rule.from.x, rule.from.y),
                                   numbers_text(rule.to.x, rule.to.y)),
                       rule.width, rule.grey, rule.round_ends);
    }
    for (const Text& text : page.texts) svg += lettering(text);
    return svg + "</svg>\n";
}

}  // namespace mazepress
