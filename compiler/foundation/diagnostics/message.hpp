#pragma once

#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "compiler/foundation/words/words.hpp"

namespace mazepress {

struct Argument;

/// Something to say, as data: the code of an entry in templates/messages/en.txt, and the arguments in the
/// order in which that entry names them. Write one as `"too-deep"_msg(limit)`. One with no code says nothing.
struct Message {
    std::string_view code;
    std::vector<Argument> arguments;

    explicit operator bool() const { return !code.empty(); }
};

/// A fact in a message. A string is a name or the user's own text. Our own words are always a Message.
struct Argument {
    using List = std::vector<Argument>;
    std::variant<std::monostate, bool, std::int64_t, double, std::string, List, Message> value;

    /// Takes a flag, a number, a character, text or a Message, or a range or an optional of those.
    template <class Thing>
    static Argument of(const Thing& thing) {
        if constexpr (std::is_same_v<Thing, bool> || std::is_same_v<Thing, double>) {
            return {thing};
        } else if constexpr (std::is_same_v<Thing, char>) {
            return {std::string(1, thing)};
        } else if constexpr (std::is_integral_v<Thing>) {
            return {static_cast<std::int64_t>(thing)};
        } else if constexpr (std::is_convertible_v<Thing, std::string_view>) {
            return {std::string(thing)};
        } else if constexpr (std::is_convertible_v<Thing, Message>) {
            return {static_cast<const Message&>(thing)};
        } else if constexpr (std::ranges::range<Thing>) {
            List items;
            for (const auto& item : thing) items.push_back(of(item));
            return {std::move(items)};
        } else {
            return thing.has_value() ? of(*thing) : Argument{};
        }
    }
};

/// A message's code. It is a whole Message as it stands, or it is called with the arguments.
struct MessageCode {
    std::string_view name;

    operator Message() const { return {name, {}}; }

    template <class... Things>
    Message operator()(const Things&... things) const {
        return {name, {Argument::of(things)...}};
    }
};

/// The tests find each use of this suffix, and hold it to the catalogue.
constexpr MessageCode operator""_msg(const char* name, std::size_t size) {
    return {{name, size}};
}

/// "did you mean 'a'?" if `word` is close to one of the names. Otherwise it says nothing.
Message near_miss(std::string_view word, const Names& names);

/// The near miss if there is one, and otherwise "use a, b or c".
Message suggestion(std::string_view word, const Names& names);

/// "a, b and c", or the first `most` of them and how many more there are.
Message some_of(std::vector<Message> items, std::size_t most = 12);

}  // namespace mazepress
