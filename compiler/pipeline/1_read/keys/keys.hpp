#pragma once

#include "compiler/pipeline/1_read/keys/control.hpp"
#include "compiler/pipeline/1_read/types/types.hpp"

namespace mazepress {

enum class Scope {
    pack,       ///< Top level only.
    inherited,  ///< On a sheet, or at the top level as the default for every sheet.
    sheet,      ///< On a sheet only.
    either,     ///< In both places, with a meaning of its own in each.
};

/// The keys that the reader has rules about.
enum class KeyRole {
    plain,
    version,
    house_style,
    language,
    sheets,
    table,
    chapter,
    mazes,
    pages,
    shape,
    grid,
    columns,
    rows,
    rings,
    cell,
    age,
    kind,
    outline,
    algorithm,
    entrance,
    braid,
    weave
};

/// Where a key's value goes.
struct Destination {
    Pack& pack;
    Sheet& sheet;
    bool top_level;
};

/// One row of the table that feeds the reader, its suggestions, --set, the schema, the studio and the manual.
struct Key {
    std::string_view name;
    Scope scope;
    Form form;
    std::function<void(const Destination&, const Value&)> read;

    std::string_view summary{};   ///< Markdown.
    std::string_view fallback{};  ///< The default, in Markdown.
    std::string_view example{};   ///< A valid value, as JSON.
    Names guesses{};              ///< Other words for exactly this. Near misses are in hints.cpp.
    KeyRole role = KeyRole::plain;
    std::optional<Control> control{};

    /// True for `grid`, `columns`, `rows` and `rings`.
    bool counts_cells() const;
};

/// Rivals decide one thing in different ways. Each sets the other aside when inherited, and they cannot stand
/// together.
bool are_rivals(const Key& one, const Key& other);

/// In the order that they are applied: a shorthand comes before the keys that refine it.
const std::vector<Key>& all_keys();

/// Null if there is none. The name must be in canonical form.
const Key* find_key(std::string_view name);

}  // namespace mazepress
