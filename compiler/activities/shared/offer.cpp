#include "compiler/activities/shared/offer.hpp"

#include "compiler/readers/types/table_file.hpp"

namespace mazepress {
namespace {

Widget widget_for(Holds holds) {
    switch (holds) {
        case Holds::text: return Widget::text;
        case Holds::number:
        case Holds::level: return Widget::number;
        case Holds::topics: return Widget::topics;
        case Holds::questions: return Widget::questions;
        default: return Widget::list;
    }
}

Input input_of(const std::vector<KeyField>& fields) {
    Input input{.widget = Widget::fields, .choices = {{"none"}}};
    for (const KeyField& one : fields) {
        input.fields.push_back({one.name, one.label, widget_for(one.holds), std::string(one.example)});
        if (one.holds == Holds::questions) input.files = table_endings();
    }
    return input;
}

}  // namespace

Key activity_key(std::string_view name, Type<Programme> type, About about) {
    const auto apply = [name](const Destination& to, Programme programme, Position at) {
        const bool asks = programme.in_turn.size() > 1 || *programme.in_turn[0] != plain_maze();
        programme.key = asks ? name : "";
        const bool undoes = to.sheet.maze.programme->key == name;
        if (asks || undoes) to.sheet.maze.programme = {std::move(programme), at};
    };
    type.read = [read = std::move(type.read)](const Value& value) {
        Programme programme = read(value);
        programme.digest = digest_of(std::array{&value.node});
        return programme;
    };
    about.role = KeyRole::activity;
    return key(name, Scope::inherited, std::move(type), apply, std::move(about));
}

Key activity_key(std::string_view name, std::vector<KeyField> fields, std::string description,
                 Programme (*read)(const Value&), About about) {
    std::vector<schema::Field> schemas;
    schemas.reserve(fields.size());
    for (const KeyField& one : fields) schemas.push_back({one.name, one.schema});
    Form form{std::move(description),
              schema::any_of({schema::one_word_of({"none"}), schema::map_of(std::move(schemas))}),
              [fields] { return input_of(fields); }};
    const auto unless_none = [read](const Value& value) {
        return canonical(value.node.text) == "none" ? Programme{} : read(value);
    };
    Key made = activity_key(name, {std::move(form), unless_none}, std::move(about));
    made.fields = std::move(fields);
    return made;
}

}  // namespace mazepress
