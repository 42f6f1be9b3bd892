#pragma once

#include <optional>

#include "compiler/readers/types/input.hpp"

namespace mazepress {

/// The sections of a form, in their order.
enum class KeyGroup { words, maze, look, page, teaching, answers, book, seeds };

/// Holds if the key has one of the values or, where none is listed, any but `none`.
struct Condition {
    std::string_view key;
    Names values{};
};

/// How a key appears in a form, such as the studio's.
struct Control {
    KeyGroup group;
    int order;  ///< Within the group. From `folded` on, it is shown only on request.
    std::string_view label;
    std::string_view initial{};             ///< The value that it has until it is set, if there is just one.
    std::string_view help{};                ///< For someone who never sees the manifest.
    std::vector<Choice> labels{};           ///< For the choices whose values do not read well.
    std::optional<Condition> when{};        ///< It means nothing otherwise.
    std::optional<Condition> typed_when{};  ///< The same, for a value that is not one of its choices.
    Names replaces{};       ///< A form clears these when it is set, as they seldom work together.
    Names sheet_choices{};  ///< If a sheet may use only some.
};

inline constexpr int folded = 100;

}  // namespace mazepress
