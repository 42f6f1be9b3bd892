#include "compiler/pipeline/1_read/keys/reference.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "compiler/pipeline/1_read/keys/keys.hpp"

namespace mazepress {

std::string manifest_schema() {
    using Json = nlohmann::ordered_json;
    Json definitions;
    std::vector<schema::Field> top_level;
    std::vector<schema::Field> on_sheet;
    const auto define = [&](const Key& key) -> Json& {
        top_level.push_back({key.name, schema::defined(key.name)});
        if (key.scope != Scope::pack) on_sheet.push_back(top_level.back());
        return definitions[std::string(key.name)] = key.form.schema.json();
    };
    for (const Key& key : all_keys()) {
        Json& definition = define(key);
        definition["description"] = fmt::format("{} Takes {}.", key.summary, key.form.description);
        definition["examples"] = Json::array({Json::parse(key.example)});
        if (key.control) definition["x-control"] = control_json(key);
    }
    for (const Key& key : retired_keys()) define(key)["deprecated"] = true;
    definitions["sheet"] = schema::map_of(on_sheet).json();

    Json document{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "mazepress manifest"}};
    document.update(schema::map_of(top_level, "<<|[xX][ _-].*").json());
    document["definitions"] = std::move(definitions);
    document["x-sections"] = sections_json();
    return document.dump(2) + "\n";
}

std::string key_reference_markdown() {
    std::string text;
    const auto add_table = [&](std::string_view heading, auto belongs) {
        text +=
            fmt::format("## {}\n\n| key | takes | default | meaning |\n| --- | --- | --- | --- |\n", heading);
        for (const Key& key : all_keys()) {
            if (belongs(key.scope)) {
                text += fmt::format("| `{}` | {} | {} | {} |\n", key.name, key.form.description, key.fallback,
                                    key.summary);
            }
        }
        text += "\n";
    };
    add_table("Pack keys", [](Scope scope) { return scope == Scope::pack; });
    add_table("Keys for the pack or a sheet", [](Scope scope) { return scope == Scope::either; });
    add_table("Sheet keys", [](Scope scope) { return scope == Scope::inherited || scope == Scope::sheet; });
    return text;
}

}  // namespace mazepress
