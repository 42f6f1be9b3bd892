#include <fmt/format.h>

#include "compiler/diagnostics/limits.hpp"
#include "compiler/manifest/types/types.hpp"
#include "compiler/pictures/png_file.hpp"
#include "compiler/words/numbers.hpp"

namespace mazepress {
namespace {

/// Darker than this in any channel is not paper. It lets yellow count, and a scanner's off-white not.
constexpr int palest_ink = 200;

Image read_image(const Value& value) {
    const std::string path = value.path();
    return decode_png(value.inputs.read_bytes(path, value.at(), limits::image_file_megabytes), path,
                      value.at());
}

/// What is neither white nor transparent. On a transparent ground, a figure that is mostly white counts
/// whole.
Mask mask_of(const Image& image) {
    const auto is_opaque = [](Pixel pixel) { return pixel.alpha >= 128; };
    const auto is_ink = [&](Pixel pixel) {
        return is_opaque(pixel) && std::min({pixel.red, pixel.green, pixel.blue}) < palest_ink;
    };
    const auto opaque = std::ranges::count_if(image.pixels, is_opaque);
    const bool on_clear_ground = 20 * opaque < 19 * std::ssize(image.pixels);
    const bool counts_whole = on_clear_ground && 3 * std::ranges::count_if(image.pixels, is_ink) < opaque;
    Mask mask{image.width, image.height};
    mask.ink.reserve(image.pixels.size());
    for (const Pixel pixel : image.pixels) {
        mask.ink.push_back((counts_whole ? is_opaque(pixel) : is_ink(pixel)) ? 1 : 0);
    }
    return mask;
}

Silhouette read_silhouette(const Value& value) {
    const Mask mask = mask_of(read_image(value));
    std::optional<Silhouette> silhouette = Silhouette::of(mask);
    if (!silhouette) {
        throw Problem(value.at(), fmt::format("the picture {} is empty", quote(value.node.text)),
                      "use a dark shape on a white or transparent background");
    }
    const bool dark_corners = mask.at(0, 0) && mask.at(mask.width - 1, 0) && mask.at(0, mask.height - 1) &&
                              mask.at(mask.width - 1, mask.height - 1);
    if (dark_corners) {
        value.diagnostics.note(
            value.at(),
            "this picture is dark in all four corners, so its background is taken as part of the shape",
            "if the shape is the light part, invert the picture");
    }
    return std::move(*silhouette);
}

Silhouette read_built_in(const BuiltInFile& file, const Value& value) {
    const YamlTree tree = parse_yaml(value.inputs.add_built_in(file), value.diagnostics);
    Path path;
    for (const Node* step : tree.root->items) {
        const auto point_at = [&](std::size_t index) {
            return Point{parse_number(step->items.at(2 * index)->text).value(),
                         parse_number(step->items.at(2 * index + 1)->text).value()};
        };
        if (path.steps() == 0) {
            path.move_to(point_at(0));
        } else if (step->items.size() == 2) {
            path.line_to(point_at(0));
        } else {
            path.curve_to(point_at(0), point_at(1), point_at(2));
        }
    }
    return Silhouette::of(fill(path)).value();
}

Outline read_outline(const Value& value, const Names& names) {
    Outline outline;
    if (value.is_map()) {
        const bool sound =
            value.diagnostics.attempt([&] { value.read_fields({field("text", outline.text, text_type())}); });
        if (sound && trimmed(outline.text).empty()) {
            throw Problem(value.at(), "this outline has no text", "write '{text: A}'");
        }
        return outline;
    }
    const std::string typed = value.text();
    if (canonical(typed) == "none") return outline;
    if (canonical(typed) == "initial") return {.text = "{initial}"};
    if (const BuiltInFile* file = find_built_in(Shelf::outlines, typed)) {
        return {std::string(file->name),
                value.inputs.remember<Silhouette>("outline " + std::string(file->name),
                                                  [&] { return read_built_in(*file, value); })};
    }
    if (canonical(typed) == "circle" || canonical(typed) == "triangle") {
        value.refuse("an outline", fmt::format("write 'shape: {}'", typed));
    }
    if (typed.find_first_of("./") == std::string::npos) {
        value.refuse(listed(names) + ", a PNG file or {text: A}",
                     closest(typed, names) ? suggestion(typed, names)
                                           : fmt::format("for letters, write '{{text: {}}}'", typed));
    }
    return {typed, value.inputs.remember<Silhouette>("silhouette " + value.inputs.identity_of(value.path()),
                                                     [&] { return read_silhouette(value); })};
}

}  // namespace

Type<Outline> outline_type() {
    Names names = built_in_names(Shelf::outlines);
    names.insert(names.end(), {"initial", "none"});
    return {{in_markdown(names) + "; a PNG file; or `{text: A}`",
             schema::any_of({schema::one_word_of(names), schema::matching(".*[./].*"),
                             schema::map_of({{"text", schema::text()}})}),
             [=] {
                 return Input{Widget::choice, choices_of(names), "{text: A}", {".png"}};
             }},
            [=](const Value& value) { return read_outline(value, names); }};
}

Type<GatePicture> image_type() {
    return {{"a PNG file, or `none`", schema::text(),
             [] {
                 return Input{Widget::choice, {{"none"}}, "", {".png"}};
             }},
            [](const Value& value) {
                return GatePicture{canonical(value.text()) == "none" ? "" : value.path()};
            }};
}

}  // namespace mazepress
