#include "compiler/readers/types/schema.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace mazepress {

nlohmann::ordered_json Schema::json() const {
    nlohmann::ordered_json built;
    build(built);
    return built;
}

namespace schema {

using Json = nlohmann::ordered_json;

std::string loose(std::string_view word) {
    std::string pattern;
    for (const char letter : canonical(word)) {
        if (letter >= 'a' && letter <= 'z') {
            pattern += {'[', letter, static_cast<char>(letter - 'a' + 'A'), ']'};
        } else {
            pattern += letter == '_' ? "[ _-]+" : std::string(1, letter);
        }
        if (letter == 'u' && word.starts_with("colour")) pattern += '?';
    }
    return pattern;
}

std::string length_pattern() {
    return fmt::format(R"({} *([mMcC][mM]|[iI][nN]|[pP][tT]|mil|cen|poi|["”″])?[a-z.]*)", number_pattern);
}

Schema text() {
    return {[](Json& out) { out["type"] = {"string", "number", "boolean"}; }, true};
}

Schema anything() {
    return {[](Json& out) { out = Json::object(); }};
}

Schema boolean() {
    return {[](Json& out) { out["type"] = "boolean"; }};
}

Schema zero() {
    return {[](Json& out) { out["const"] = 0; }};
}

Schema empty_list() {
    return {[](Json& out) { out["const"] = Json::array(); }};
}

Schema matching(std::string pattern) {
    return {[pattern = std::move(pattern)](Json& out) {
        out = {{"type", "string"}, {"pattern", "^(" + pattern + ")$"}};
    }};
}

Schema one_word_of(Names names) {
    return {[names = std::move(names)](Json& out) {
        std::string pattern;
        for (const std::string_view name : names)
            pattern.append(pattern.empty() ? "" : "|").append(loose(name));
        out["anyOf"] = Json::array({{{"enum", names}}, matching(pattern).json()});
    }};
}

Schema exactly(int number) {
    return {[=](Json& out) { out["enum"] = {number, std::to_string(number)}; }};
}

Schema whole(int least, int most) {
    const Schema integer{[=](Json& out) {
        out = {{"type", "integer"}, {"minimum", least}, {"maximum", most}};
    }};
    return any_of({integer, matching("[+-]?[0-9]+")});
}

Schema number(double least, double most) {
    return {[=](Json& out) {
        // Without the noise that a change of unit leaves in the last digits.
        const auto tidy = [](double bound) { return Json::parse(decimal(bound, 6)); };
        out = {{"type", "number"}, {"minimum", tidy(least)}, {"maximum", tidy(most)}};
    }};
}

Schema any_of(std::vector<Schema> choices) {
    return {[choices = std::move(choices)](Json& out) {
        for (const Schema& choice : choices) out["anyOf"].push_back(choice.json());
    }};
}

Schema list_of(Schema item) {
    return {[item = std::move(item)](Json& out) {
        out = {{"type", "array"}, {"minItems", 1}, {"items", item.json()}};
    }};
}

Schema one_or_list_of(const Schema& item) {
    return any_of({item, list_of(item)});
}

Schema defined(std::string_view name) {
    return {[=](Json& out) { out["$ref"] = fmt::format("#/definitions/{}", name); }};
}

Schema map_of(std::vector<Field> fields, std::string_view ignored_keys) {
    return {[fields = std::move(fields), ignored_keys](Json& out) {
        out["type"] = "object";
        for (const Field& field : fields) {
            out["properties"][std::string(field.name)] = field.schema.json();
            out["patternProperties"]["^" + loose(field.name) + "$"] = field.schema.json();
        }
        out["patternProperties"][fmt::format("^({})$", ignored_keys)] = true;
        out["additionalProperties"] = false;
    }};
}

}  // namespace schema

}  // namespace mazepress
