#include "compiler/readers/illustration/library_art.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/graphics/document/painter.hpp"
#include "compiler/readers/illustration/library_data.hpp"
#include "compiler/readers/svg/svg_reader.hpp"
#include "compiler/readers/yaml/tree.hpp"

namespace mazepress {
namespace {

Path glyph_of(const LibraryPicture& picture, Rendition rendition) {
    static const Font light("Noto Emoji Light", library_data.light_font, 0, Weight::regular);
    static const Font bold("Noto Emoji", library_data.regular_font, 0, Weight::regular);
    const Font& font = rendition == Rendition::light_lines ? light : bold;
    std::size_t start = 0;
    Path path;
    path.append(
        font.outline(font.glyph_for(static_cast<char32_t>(next_character(picture.emoji, start))).value()),
        {{}, svg_side});
    return path;
}

std::shared_ptr<const Path> closed(const Path& open) {
    auto path = std::make_shared<Path>();
    Point start;
    open.for_each([&](Path::Verb verb, std::span<const Point> points) {
        if (verb == Path::Verb::curve) return path->curve_to(points[0], points[1], points[2]);
        if (verb == Path::Verb::line) return path->line_to(points[0]);
        if (path->steps() > 0) path->line_to(start);
        path->move_to(start = points[0]);
    });
    path->line_to(start);
    return path;
}

/// A dark edge keeps a white rabbit from vanishing on white paper, and any picture in a photocopier.
Drawing colour_drawing(const LibraryPicture& picture) {
    constexpr double edge = 0.036 * svg_side;
    constexpr Colour edge_colour = Colour::grey(0.15);
    static const Names shapes = split(library_data.colour_shapes, '\n');
    const Drawing flat = read_svg(fmt::format(R"(<svg viewBox="0 0 32 32">{}</svg>)", shapes.at(picture.row)),
                                  {std::string(picture.name)})
                             .drawing;
    const Clip* crop = std::get_if<Clip>(&flat.items.front());
    const std::vector<Item>& items = crop && flat.items.size() == 1 ? crop->drawing->items : flat.items;
    Drawing edged;
    for (const Item& item : items) {
        const Fill* shape = std::get_if<Fill>(&item);
        if (shape) edged.items.emplace_back(Stroke{closed(*shape->area.path), {}, edge, edge_colour});
    }
    edged.items.insert(edged.items.end(), items.begin(), items.end());
    return edged;
}

Facing facing_of(const LibraryPicture& picture, Rendition rendition) {
    static const std::map<std::string, Facing> facings = [] {
        const Source source(Source::Origin::built_in, "", find_built_in(Shelf::pictures, "facing")->text);
        Diagnostics none;
        const YamlTree tree = parse_yaml(source, none);
        std::map<std::string, Facing> listed;
        for (const Entry& art : entries_of(*tree.root, none)) {
            for (const Entry& side : entries_of(*art.value, none)) {
                for (const Node* name : side.value->items)
                    listed[art.name + " " + name->text] = side.name == "left" ? Facing::left : Facing::right;
            }
        }
        return listed;
    }();
    for (const char* art :
         {std::array{"light_lines", "bold_lines", "colour"}.at(static_cast<std::size_t>(rendition)), "all"}) {
        if (const auto found = facings.find(fmt::format("{} {}", art, picture.name)); found != facings.end())
            return found->second;
    }
    return Facing::neither;
}

}  // namespace

Rendition line_art_for(double line, double side) {
    constexpr double share_between_the_weights = 0.036;
    return line < share_between_the_weights * side ? Rendition::light_lines : Rendition::bold_lines;
}

const Illustration& art_of(const LibraryPicture& picture, Rendition rendition) {
    static std::mutex lock;
    static std::map<std::pair<std::size_t, Rendition>, Illustration> made;
    const std::scoped_lock guard(lock);
    Illustration& art = made[{picture.row, rendition}];
    if (art.drawing) return art;
    const bool in_colour = rendition == Rendition::colour;
    Drawing drawing =
        in_colour ? colour_drawing(picture)
                  : Drawing{{Fill{{std::make_shared<const Path>(glyph_of(picture, rendition))}, black}}};
    const Box bounds = bounds_of(drawing).value();
    return art = {nullptr, std::make_shared<const Drawing>(std::move(drawing)), bounds,
                  facing_of(picture, rendition), in_colour ? library_data.colour_notice : ""};
}

Path lines_of(const LibraryPicture& picture) {
    return glyph_of(picture, Rendition::bold_lines);
}

}  // namespace mazepress
