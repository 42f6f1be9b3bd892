#include <fmt/format.h>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/pipeline/1_read/types/types.hpp"

namespace mazepress {
namespace {

/// One text for every language, or a map with one for each.
Setting<std::string> read_translated(const Value& value) {
    if (!value.is_map()) return {value.text(), value.at()};
    std::map<std::string_view, Setting<std::string>> texts;
    std::vector<Field> fields;
    for (const std::string_view code : built_in_names(Shelf::languages)) {
        fields.push_back({code, [&, code](const Value& text) { texts[code] = {text.text(), text.at()}; }});
    }
    value.read_fields(fields);
    if (texts.empty() || texts.contains(value.language)) return texts[value.language];
    const auto other = texts.contains("en") ? texts.find("en") : texts.begin();
    value.diagnostics.note(value.key_at, "text-not-translated"_msg(value.key, value.language, other->first));
    return other->second;
}

Value within_limit(const Value& list) {
    if (list.node.items.size() > limits::theme_items)
        throw Problem(list.key_at, "theme-list-too-long"_msg(limits::theme_items));
    return list;
}

Scenery read_scenery(const Value& value) {
    Scenery scenery = list_type(image_type(), "").read(within_limit(value));
    std::erase_if(scenery, [](const Setting<PictureName>& picture) { return !*picture; });
    return scenery;
}

Story read_story(const Value& value) {
    Story story;
    value.read_fields({field("hero", story.hero, image_type()),
                       field("goal", story.goal, image_type()),
                       {"title", [&](const Value& text) { story.title = read_translated(text); }},
                       {"plain_title", [&](const Value& text) { story.plain_title = read_translated(text); }},
                       {"sentence", [&](const Value& text) { story.sentence = read_translated(text); }},
                       {"outline",
                        [&](const Value& list) {
                            auto outlines = list_type(outline_type(), "").read(within_limit(list));
                            if (!outlines.empty()) story.outlines = Cycle<Outline>(std::move(outlines));
                        }},
                       {"scenery", [&](const Value& list) { story.scenery = read_scenery(list); }},
                       field("shape", story.shape, shape_type()),
                       field("style", story.passages, passage_style_type())});
    return story;
}

Prize read_prize(const Value& value) {
    Prize prize;
    value.read_fields({field("picture", prize.picture, image_type()),
                       {"things", [&](const Value& text) { prize.things = read_translated(text); }}});
    if (!prize.picture.given() || prize.things->empty()) value.refuse("a-prize"_msg, "write-a-prize"_msg);
    return prize;
}

Theme read_theme(std::string name, const Source& source, const Value& named) {
    const YamlTree tree = parse_yaml(source, named.diagnostics);
    if (tree.root->kind == Node::Kind::empty) throw Problem(named.at(), "theme-empty"_msg(name));
    Theme theme{std::move(name)};
    const bool is_sound = named.diagnostics.attempt([&] {
        named.inner(*tree.root)
            .read_fields({{"stories",
                           [&](const Value& list) {
                               const Value stories = within_limit(list);
                               for (const Value& one : stories.items())
                                   list.diagnostics.attempt(
                                       [&] { theme.stories.push_back(read_story(one)); });
                           }},
                          {"scenery", [&](const Value& list) { theme.scenery = read_scenery(list); }},
                          {"collect", [&](const Value& prize) { theme.prize = read_prize(prize); }},
                          field("colours", theme.colours, palette_type()),
                          field("cover", theme.cover, colour_type()),
                          field("frame", theme.frame,
                                choice_type<Frame>(
                                    {{"none", Frame::none}, {"line", Frame::line}, {"dots", Frame::dots}})),
                          field("heading_font", theme.heading_font, font_type()),
                          field("cell", theme.cell, length_type(comfortable_cell, 50))});
    });
    if (!is_sound) throw Problem(named.at(), "theme-has-mistakes"_msg(theme.name));

    if (theme.stories.empty()) theme.stories.emplace_back();
    theme.has_heroes =
        std::ranges::any_of(theme.stories, [](const Story& story) { return *story.hero || *story.goal; });
    return theme;
}

std::shared_ptr<const Theme> open_theme(const Value& value, const Names& names) {
    Inputs& inputs = value.inputs;
    const std::string typed = value.word("a-theme"_msg);
    if (canonical(typed) == "none") return nullptr;
    if (const BuiltInFile* file =
            find_built_in(Shelf::themes, canonical(typed) == "fall" ? "autumn" : typed)) {
        return inputs.remember<Theme>(fmt::format("theme {} <{}>", value.language, file->name), [&] {
            return read_theme(std::string(file->name), inputs.add_built_in(*file), value);
        });
    }
    if (typed.find_first_of("./") == std::string::npos)
        value.refuse("a-name-or-yaml-file"_msg(names), near_miss(typed, names));
    const std::string path = value.path();
    inputs.confine(path);
    return inputs.remember<Theme>(fmt::format("theme {} {}", value.language, inputs.identity_of(path)), [&] {
        return read_theme(typed, inputs.read_text(path, value.at()), value);
    });
}

}  // namespace

Type<std::shared_ptr<const Theme>> theme_type() {
    Names names = built_in_names(Shelf::themes);
    names.insert(names.begin(), "none");
    return {{in_markdown(names) + "; or a [theme's file](themes.md)",
             schema::any_of({schema::one_word_of(names), schema::matching(".*[./].*")}),
             [=] {
                 return Input{Widget::choice, choices_of(names), "", {".yaml", ".yml"}};
             }},
            [=](const Value& value) { return open_theme(value, names); }};
}

}  // namespace mazepress
