#pragma once

#include "compiler/manifest/keys/keys.hpp"

// The ways to write a row of the key table.
namespace mazepress {

template <class Field, class Result>
void store(Field& field, Result result, Position /*at*/) {
    field = std::move(result);
}

template <class Result>
void store(Setting<Result>& field, Result result, Position at) {
    field = {std::move(result), at};
}

struct About {
    std::string_view summary;
    std::string_view fallback;
    std::string_view example;
    Names guesses{};
    Names rivals{};
};

/// A key whose value `apply(target, result, position)` puts in place.
template <class Result, class Apply>
Key key(std::string_view name, Scope scope, Type<Result> type, Apply apply, About about) {
    auto read = [read = std::move(type.read), apply](const Destination& target, const Value& value) {
        apply(target, read(value), value.at());
    };
    return {name,           scope,         std::move(type.form),     std::move(read),        about.summary,
            about.fallback, about.example, std::move(about.guesses), std::move(about.rivals)};
}

template <class Result, class Field>
Key key(std::string_view name, Field Sheet::*field, Type<Result> type, About about) {
    const auto apply = [field](const Destination& to, Result result, Position at) {
        store(to.sheet.*field, std::move(result), at);
    };
    return key(name, Scope::inherited, std::move(type), apply, std::move(about));
}

template <class Result, class Field>
Key key(std::string_view name, Field Pack::*field, Type<Result> type, About about) {
    const auto apply = [field](const Destination& to, Result result, Position at) {
        store(to.pack.*field, std::move(result), at);
    };
    return key(name, Scope::pack, std::move(type), apply, std::move(about));
}

/// A key that takes one value, or a list for the sheet's mazes to cycle through.
template <class Result>
Key cycling_key(std::string_view name, Cycle<Result> Sheet::*field, Type<Result> type, About about) {
    std::string description = type.form.description + "; or a list, taken in turn";
    const auto apply = [field](const Destination& to, std::vector<Setting<Result>> values, Position) {
        if (!values.empty()) to.sheet.*field = Cycle<Result>(std::move(values));
    };
    return key(name, Scope::inherited, list_type(std::move(type), std::move(description)), apply,
               std::move(about));
}

/// A key that means one thing for the pack and another for a sheet.
template <class Result, class Field>
Key key(std::string_view name, Field Pack::*of_pack, Field Sheet::*of_sheet, Type<Result> type, About about) {
    const auto apply = [=](const Destination& to, Result result, Position at) {
        store(to.top_level ? to.pack.*of_pack : to.sheet.*of_sheet, std::move(result), at);
    };
    return key(name, Scope::either, std::move(type), apply, std::move(about));
}

}  // namespace mazepress
