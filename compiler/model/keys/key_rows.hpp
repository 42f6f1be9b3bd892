#pragma once

#include "compiler/model/keys/key.hpp"

// The ways to write a row of the key table.
namespace mazepress {

template <class Member, class Result>
void store(Member& member, Result result, Position /*at*/) {
    member = std::move(result);
}

template <class Result>
void store(Setting<Result>& member, Result result, Position at) {
    member = {std::move(result), at};
}

struct About {
    std::optional<Control> control;
    std::string_view summary;
    std::string_view fallback;
    std::string_view example;
    Names guesses{};
    KeyRole role = KeyRole::plain;
};

/// A key whose value `apply(target, result, position)` puts in place.
template <class Result, class Apply>
Key key(std::string_view name, Scope scope, Type<Result> type, Apply apply, About about) {
    auto read = [read = std::move(type.read), apply](const Destination& target, const Value& value) {
        apply(target, read(value), value.at());
    };
    return {
        name,           scope,         std::move(type.form),     std::move(read), about.summary,
        about.fallback, about.example, std::move(about.guesses), about.role,      std::move(about.control)};
}

/// The pack, the sheet, or one of the sheet's parts.
template <class Part>
Part& part_of(const Destination& to) {
    return std::get<Part&>(std::tie(to.pack, to.sheet, to.sheet.maze, to.sheet.maze.flow, to.sheet.page,
                                    to.sheet.look, to.sheet.look.style));
}

/// A key whose value goes into one member.
template <class Result, class Member, class Part>
Key key(std::string_view name, Member Part::*member, Type<Result> type, About about) {
    const auto apply = [member](const Destination& to, Result result, Position at) {
        store(part_of<Part>(to).*member, std::move(result), at);
    };
    return key(name, std::is_same_v<Part, Pack> ? Scope::pack : Scope::inherited, std::move(type), apply,
               std::move(about));
}

/// A key that takes one value, or a list for the sheet's mazes to cycle through.
template <class Result, class Part>
Key cycling_key(std::string_view name, Cycle<Result> Part::*member, const Type<Result>& type, About about) {
    const auto apply = [member](const Destination& to, std::vector<Setting<Result>> values, Position) {
        if (!values.empty()) part_of<Part>(to).*member = Cycle<Result>(std::move(values));
    };
    return key(name, Scope::inherited, turns_type(type), apply, std::move(about));
}

/// A key that means one thing for the pack and another for a sheet.
template <class Result, class Member, class Part>
Key key(std::string_view name, Member Pack::*of_pack, Member Part::*of_sheet, Type<Result> type,
        About about) {
    const auto apply = [=](const Destination& to, Result result, Position at) {
        store(to.top_level ? to.pack.*of_pack : part_of<Part>(to).*of_sheet, std::move(result), at);
    };
    return key(name, Scope::either, std::move(type), apply, std::move(about));
}

}  // namespace mazepress
