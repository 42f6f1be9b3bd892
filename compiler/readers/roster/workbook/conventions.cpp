#include <algorithm>
#include <charconv>

#include "compiler/readers/roster/workbook/number_format.hpp"
#include "compiler/readers/yaml/built_in_yaml.hpp"

namespace mazepress {
namespace {

/// The low ten bits name the language, and the rest its country and calendar. 0 if `figures` is no number.
unsigned windows_language_in(std::string_view figures) {
    constexpr int hexadecimal = 16;
    constexpr unsigned language_bits = 0x3FF;
    unsigned number = 0;
    const char* end = figures.data() + figures.size();
    return std::from_chars(figures.data(), end, number, hexadecimal).ptr == end ? number & language_bits : 0;
}

Conventions conventions_in(const Entry& language, BuiltInYaml& table) {
    const std::vector<Entry> entries = table.entries(*language.value);
    const auto value = [&](std::string_view name) {
        const auto found = std::ranges::find(entries, name, &Entry::name);
        return found == entries.end() ? Node() : *found->value;
    };
    const auto list = [&](std::string_view name) {
        std::vector<std::string> words;
        const Node all = value(name);
        for (const Node* word : all.items) words.push_back(word->text);
        return words;
    };
    return {language.name,
            windows_language_in(value("windows_number").text),
            value("decimal_sign").text,
            value("thousands_sign").text,
            value("long_date").text,
            value("long_time").text,
            list("months"),
            list("months_after_day"),
            list("short_months"),
            list("days"),
            list("short_days")};
}

}  // namespace

std::span<const Conventions> all_conventions() {
    static const std::vector<Conventions> all = [] {
        BuiltInYaml table(Shelf::rosters, "conventions");
        std::vector<Conventions> read;
        for (const Entry& language : table.entries()) read.push_back(conventions_in(language, table));
        return read;
    }();
    return all;
}

const Conventions* find_conventions(std::string_view tag) {
    for (const Conventions& one : all_conventions()) {
        if (tag.substr(0, tag.find('-')) == one.language || windows_language_in(tag) == one.windows_number)
            return &one;
    }
    return nullptr;
}

}  // namespace mazepress
