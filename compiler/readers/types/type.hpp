#pragma once

#include <algorithm>
#include <functional>

#include "compiler/foundation/diagnostics/setting.hpp"
#include "compiler/readers/types/input.hpp"
#include "compiler/readers/types/schema.hpp"
#include "compiler/readers/yaml/value.hpp"

namespace mazepress {

/// What a kind of value looks like, for people and for editors.
struct Form {
    std::string description;  ///< Markdown.
    Schema schema;
    /// Made only when asked for, like the schema.
    std::function<Input()> input = [] { return Input{}; };
};

/// A kind of value. Its reader, its description and its schema are made together, so that they agree.
template <class Result>
struct Type {
    Form form;
    std::function<Result(const Value&)> read;
};

/// "`a`, `b` or `c`".
std::string in_markdown(const Names& names);

/// One of the fixed words, read as the value beside it. Of two words for one value, forms offer the first.
template <class Result>
Type<Result> choice_type(const std::vector<std::pair<std::string_view, Result>>& options) {
    Names names;
    for (const auto& option : options) names.push_back(option.first);
    const auto input = [options] {
        Input once_each{Widget::choice};
        for (const auto& [name, result] : options) {
            if (std::ranges::find(options, result, [](const auto& one) { return one.second; })->first == name)
                once_each.choices.push_back({std::string(name)});
        }
        return once_each;
    };
    return {{in_markdown(names), schema::one_word_of(names), input},
            [=](const Value& value) { return options[value.choice(names)].second; }};
}

/// One row of a table whose rows have a `name`.
template <class Row>
Type<const Row*> row_type(std::span<const Row* const> rows) {
    std::vector<std::pair<std::string_view, const Row*>> options;
    for (const Row* row : rows) options.emplace_back(row->name, row);
    return choice_type(options);
}

/// A list, or one item by itself. Each item keeps its position, and each wrong one is reported.
template <class Item>
Type<std::vector<Setting<Item>>> list_type(Type<Item> item, std::string description) {
    return {{std::move(description), schema::one_or_list_of(item.form.schema)},
            [read = std::move(item.read)](const Value& value) {
                std::vector<Setting<Item>> items;
                for (const Value& one : value.items()) {
                    value.diagnostics.attempt([&] { items.push_back({read(one), one.at()}); });
                }
                return items;
            }};
}

/// One value, or a list of them for a sheet's mazes to cycle through.
template <class Item>
Type<std::vector<Setting<Item>>> turns_type(const Type<Item>& item) {
    auto list = list_type(item, item.form.description + "; or a list, taken in turn");
    list.form.input = [one = item.form.input] {
        Input input = one();
        input.takes_list = true;
        return input;
    };
    return list;
}

/// A field of a map that is read into `place`.
template <class Place, class Result>
Field field(std::string_view name, Place& place, Type<Result> type) {
    return {name, [&place, read = std::move(type.read)](const Value& value) { place = read(value); }};
}

/// The same, for a place that also keeps where it was written.
template <class Result>
Field field(std::string_view name, Setting<Result>& place, Type<Result> type) {
    return {name, [&place, read = std::move(type.read)](const Value& value) {
                place = {read(value), value.at()};
            }};
}

Type<std::string> text_type();
Type<std::string> path_type();
Type<bool> flag_type();
Type<int> whole_type(int least, int most);
Type<int> one_number_of(const std::vector<int>& numbers);
/// A bare number counts in `bare_unit`.
Type<double> length_type(double least, double most, double bare_unit = 1);

}  // namespace mazepress
