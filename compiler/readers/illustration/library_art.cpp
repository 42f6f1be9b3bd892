#include "compiler/readers/illustration/library_art.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/graphics/document/painter.hpp"
#include "compiler/readers/illustration/inking.hpp"
#include "compiler/readers/illustration/library_data.hpp"
#include "compiler/readers/mosaic/reduction.hpp"
#include "compiler/readers/svg/artwork/pixels.hpp"
#include "compiler/readers/svg/svg_reader.hpp"
#include "compiler/readers/yaml/built_in_yaml.hpp"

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

/// The SVG of each of the picture's poses.
Names poses_of(const LibraryPicture& picture) {
    static const Names shapes = split(library_data.colour_shapes, '\n');
    return split(shapes.at(picture.row), '\t');
}

/// The picture's shapes in flat colour, with no outlines.
const Drawing& flat_shapes(const LibraryPicture& picture, std::size_t pose = 0) {
    static std::map<std::pair<std::size_t, std::size_t>, Drawing> read;
    Drawing& flat = read[{picture.row, pose}];
    if (!flat.items.empty()) return flat;
    const std::string_view svg = poses_of(picture).at(pose);
    flat =
        read_svg(picture.drawn ? std::string(svg) : fmt::format(R"(<svg viewBox="0 0 32 32">{}</svg>)", svg),
                 {std::string(picture.name)})
            .drawing;
    if (const Clip* crop = std::get_if<Clip>(&flat.items.front()); crop && flat.items.size() == 1)
        flat = Drawing(*crop->drawing);
    return flat;
}

Facing facing_of(const LibraryPicture& picture, Rendition rendition) {
    if (picture.drawn) return *picture.drawn;
    static const std::map<std::string, Facing> facings = [] {
        BuiltInYaml table(Shelf::pictures, "facing");
        std::map<std::string, Facing> listed;
        for (const Entry& art : table.entries()) {
            for (const Entry& side : table.entries(*art.value)) {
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

/// Guards all that this file keeps.
std::mutex& art_lock() {
    static std::mutex lock;
    return lock;
}

Illustration finished_art(Drawing drawing, const LibraryPicture& picture, Rendition origin) {
    const Box bounds = bounds_of(drawing).value();
    return {nullptr, std::make_shared<const Drawing>(std::move(drawing)), bounds, facing_of(picture, origin),
            origin == Rendition::colour ? colour_notice_of(picture) : ""};
}

Drawing drawing_of(const LibraryPicture& picture, Rendition rendition) {
    if (rendition == Rendition::colour) {
        return picture.drawn
                   ? inked(flat_shapes(picture), {0.009 * svg_side, 0.02 * svg_side}, Inking::colour)
                   : inked(flat_shapes(picture), {0, 0.018 * svg_side}, Inking::colour);
    }
    if (!picture.drawn) return {{Fill{{std::make_shared<const Path>(glyph_of(picture, rendition))}, black}}};
    const double line = (rendition == Rendition::light_lines ? 0.013 : 0.02) * svg_side;
    return inked(flat_shapes(picture), {line, 1.7 * line}, Inking::black_only);
}

}  // namespace

Rendition line_art_for(double line, double side) {
    constexpr double share_between_the_weights = 0.036;
    return line < share_between_the_weights * side ? Rendition::light_lines : Rendition::bold_lines;
}

const Illustration& art_of(const LibraryPicture& picture, Rendition rendition) {
    static std::map<std::pair<std::size_t, Rendition>, Illustration> made;
    const std::scoped_lock guard(art_lock());
    Illustration& art = made[{picture.row, rendition}];
    if (!art.drawing) art = finished_art(drawing_of(picture, rendition), picture, rendition);
    return art;
}

const Illustration& inked_art_of(const LibraryPicture& picture, Inking inking, double side,
                                 std::size_t pose) {
    constexpr double smallest_side = 3;
    constexpr double step = 1.2;
    constexpr double least_side_for_detail = 14;
    constexpr double side_of_a_hero = 40;
    constexpr double fine_line = 0.32;
    // Sizes that are alike share one drawing, which a PDF then stores once.
    double drawn_side = smallest_side;
    while (step * drawn_side <= side) drawn_side *= step;
    pose %= poses_of(picture).size();
    static std::map<std::tuple<std::size_t, std::size_t, Inking, double>, Illustration> made;
    const std::scoped_lock guard(art_lock());
    Illustration& art = made[{picture.row, pose, inking, drawn_side}];
    if (art.drawing) return art;
    const Drawing& flat = flat_shapes(picture, pose);
    const Box bounds = bounds_of(flat).value();
    const double growth = std::sqrt(drawn_side / side_of_a_hero) * std::min(1.0, drawn_side / side_of_a_hero);
    const double edge = fine_line * (1 + 0.8 * growth);
    const double line = inking == Inking::colour && drawn_side < least_side_for_detail
                            ? 0
                            : fine_line * std::max(1.0, growth);
    // The edge adds to the picture's size, and so makes each of its units smaller on the page.
    const double units = std::max(bounds.width(), bounds.height()) / (drawn_side - 2 * edge);
    return art = finished_art(inked(flat, {line * units, edge * units}, inking), picture, Rendition::colour);
}

Path lines_of(const LibraryPicture& picture) {
    if (!picture.emoji.empty()) return glyph_of(picture, Rendition::bold_lines);
    const std::scoped_lock guard(art_lock());
    return shadow_of(flat_shapes(picture));
}

std::string_view colour_notice_of(const LibraryPicture& picture) {
    return picture.drawn ? "" : library_data.colour_notice;
}

const Mosaic& mosaic_of(const LibraryPicture& picture) {
    struct Slot {
        std::once_flag is_made;
        Mosaic mosaic;
    };
    static std::map<std::size_t, Slot> slots;
    std::unique_lock guard(art_lock());
    Slot& slot = slots[picture.row];
    const Drawing& flat = flat_shapes(picture);
    // Different pictures can be reduced at once.
    guard.unlock();
    std::call_once(slot.is_made, [&] {
        slot.mosaic = mosaic_of_flat_art(pixels_of(flat, bounds_of(flat).value(), mosaic_pixels).value());
    });
    return slot.mosaic;
}

}  // namespace mazepress
