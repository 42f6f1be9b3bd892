#include "compiler/manifest/types/schema.hpp"

#include <fmt/format.h>

namespace mazepress::schema {
namespace {

template <class Items, class Write>
std::string joined(const Items& items, std::string_view separator, Write write) {
    std::string text;
    for (const auto& item : items) text.append(text.empty() ? "" : separator).append(write(item));
    return text;
}

}  // namespace

std::string loose(std::string_view word) {
    std::string pattern;
    for (const char letter : canonical(word)) {
        if (letter >= 'a' && letter <= 'z') {
            pattern += {'[', letter, static_cast<char>(letter - 'a' + 'A'), ']'};
        } else {
            pattern += letter == '_' ? "[ _-]+" : std::string(1, letter);
        }
    }
    return pattern;
}

std::string length_pattern() {
    return fmt::format(R"({} *([mMcC][mM]|[iI][nN]|[pP][tT]|mil|cen|poi|[\"”″])?[a-z.]*)", number_pattern);
}

std::string text() {
    return R"({"type":["string","number","boolean"]})";
}

std::string matching(std::string_view pattern) {
    return fmt::format(R"json({{"type":"string","pattern":"^({})$"}})json", pattern);
}

std::string one_word_of(const Names& names) {
    const std::string exact =
        joined(names, ",", [](std::string_view name) { return fmt::format("\"{}\"", name); });
    return any_of({fmt::format(R"({{"enum":[{}]}})", exact), matching(joined(names, "|", loose))});
}

std::string whole(int least, int most) {
    return any_of({fmt::format(R"({{"type":"integer","minimum":{},"maximum":{}}})", least, most),
                   matching("[+-]?[0-9]+")});
}

std::string number(double least, double most) {
    return fmt::format(R"({{"type":"number","minimum":{:g},"maximum":{:g}}})", least, most);
}

std::string any_of(const std::vector<std::string>& choices) {
    return fmt::format(R"({{"anyOf":[{}]}})",
                       joined(choices, ",", [](const std::string& choice) { return choice; }));
}

std::string list_of(std::string_view item) {
    return fmt::format(R"({{"type":"array","minItems":1,"items":{}}})", item);
}

std::string one_or_list_of(const std::string& item) {
    return any_of({item, list_of(item)});
}

std::string map_of(const std::vector<Field>& fields, std::string_view ignored_keys) {
    return fmt::format(
        R"json({{"type":"object","properties":{{{}}},"patternProperties":{{{},"^({})$":true}},"additionalProperties":false}})json",
        joined(fields, ",",
               [](const Field& field) { return fmt::format(R"("{}":{})", field.name, field.schema); }),
        joined(
            fields, ",",
            [](const Field& field) { return fmt::format(R"("^{}$":{})", loose(field.name), field.schema); }),
        ignored_keys);
}

}  // namespace mazepress::schema
