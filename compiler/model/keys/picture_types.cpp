#include "compiler/model/keys/picture_types.hpp"

#include <fmt/format.h>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/readers/illustration/library_art.hpp"

namespace mazepress {
namespace {

/// Tells a picture of the library from a built-in outline of the same name.
constexpr std::string_view library_prefix = "picture-";

Names picture_endings() {
    return {".png", ".jpg", ".jpeg", ".svg"};
}

Path read_built_in(const BuiltInFile& file, const Value& value) {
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
    return path;
}

/// Null if it is not the name of one. A file of that name comes first.
const LibraryPicture* read_library_name(const Value& value) {
    const std::string typed = value.text();
    const Source& source = *value.at().source;
    const bool is_ours = source.origin() == Source::Origin::built_in;
    if (typed.find('/') != std::string::npos ||
        (!is_ours && value.inputs.exists(source.resolve(value.node.text))))
        return nullptr;
    const LibraryPicture* english = picture_called(
        std::string_view(typed).substr(typed.starts_with(library_prefix) ? library_prefix.size() : 0));
    if (is_ours) return english;
    const LibraryPicture* local = picture_called(typed, value.language);
    if (english && local && english != local && !english->emoji.empty() && !local->emoji.empty())
        value.diagnostics.note(
            value.at(), "picture-name-is-english"_msg(typed, english->emoji, local->emoji, local->name));
    const LibraryPicture* named = english ? english : local;
    if (named && !named->emoji.empty()) return named;
    // A word that stands for one emoji keeps that meaning, whatever we draw and however it is translated.
    if (local && !local->emoji.empty()) return local;
    const LibraryPictures tagged = pictures_tagged(typed, value.language);
    if (tagged.size() != 1) return named;
    value.diagnostics.note(value.at(), "picture-taken-by-keyword"_msg(typed, tagged.front()->name));
    return tagged.front();
}

bool could_be_a_file(const Value& value) {
    return value.text().find_first_of("./") != std::string::npos;
}

Message hint_for_picture(const Value& value) {
    return "how-to-find-a-picture"_msg(picture_suggestion(value.text(), value.language));
}

Outline outline_of(const LibraryPicture& picture, Inputs& inputs) {
    const std::string name =
        fmt::format("{}{}", find_built_in(Shelf::outlines, picture.name) ? library_prefix : "", picture.name);
    return {.name = name,
            .path = inputs.remember<Path>("outline " + name, [&] { return lines_of(picture); }),
            .path_is_line_art = true};
}

Message hint_for_outline(const Value& value, const Names& names) {
    const std::string typed = value.text();
    if (closest(typed, names)) return suggestion(typed, names);
    const bool is_lettering = count_characters(typed) < 3 || !picture_suggestion(typed, value.language);
    return is_lettering ? "write-text-outline"_msg(typed) : hint_for_picture(value);
}

PictureName read_picture_name(const Value& value) {
    if (canonical(value.text()) == "none") return {};
    if (const LibraryPicture* picture = read_library_name(value)) return {.from_library = picture};
    const std::string path = value.path();
    if (could_be_a_file(value) || value.inputs.exists(path)) return {path};
    throw Problem(value.at(), "unknown-picture"_msg(value.text(), hint_for_picture(value)));
}

Outline read_outline(const Value& value, const Names& names) {
    Outline outline;
    if (value.is_map()) {
        const bool sound =
            value.diagnostics.attempt([&] { value.read_fields({field("text", outline.text, text_type())}); });
        if (sound && trimmed(outline.text).empty()) throw Problem(value.at(), "outline-without-text"_msg);
        return outline;
    }
    const std::string typed = value.text();
    if (canonical(typed) == "none") return outline;
    if (canonical(typed) == "initial") return {.text = "{initial}"};
    if (const BuiltInFile* file = find_built_in(Shelf::outlines, typed)) {
        const std::string name(file->name);
        return {.name = name, .path = value.inputs.remember<Path>("outline " + name, [&] {
                    return read_built_in(*file, value);
                })};
    }
    if (canonical(typed) == "circle" || canonical(typed) == "triangle")
        value.refuse("an-outline"_msg, "write-setting"_msg("shape", typed));
    if (const LibraryPicture* picture = read_library_name(value)) return outline_of(*picture, value.inputs);
    if (!could_be_a_file(value) && !value.inputs.exists(value.path()))
        value.refuse("an-outline-by-name"_msg(names), hint_for_outline(value, names));
    return {typed, value.inputs.remember<Silhouette>("silhouette " + value.inputs.identity_of(value.path()),
                                                     [&] { return read_silhouette(value); })};
}

}  // namespace

Type<Outline> outline_type() {
    Names names = built_in_names(Shelf::outlines);
    names.insert(names.end(), {"initial", "none"});
    return {{in_markdown(names) + "; a [picture](pictures.md); or `{text: A}`",
             schema::any_of({schema::one_word_of(names), schema::matching(".+"),
                             schema::map_of({{"text", schema::text()}})}),
             [=] {
                 return Input{.widget = Widget::choice,
                              .choices = choices_of(names),
                              .example = "rabbit",
                              .files = picture_endings(),
                              .fields = {{"text", "Letters", Widget::text, "A"}},
                              .takes_library = true};
             }},
            [=](const Value& value) { return read_outline(value, names); }};
}

Type<PictureName> image_type() {
    return {{"a [picture](pictures.md), or `none`", schema::text(),
             [] {
                 return Input{.widget = Widget::choice,
                              .choices = {{"none"}},
                              .example = "rabbit",
                              .files = picture_endings(),
                              .takes_library = true};
             }},
            read_picture_name};
}

}  // namespace mazepress
