#pragma once

#include <functional>

#include "compiler/foundation/inputs/inputs.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/yaml/tree.hpp"

namespace mazepress {

struct Value;

/// A key of a map, and what to do with its value.
struct Field {
    std::string_view name;
    std::function<void(const Value&)> read;
};

/// What was written after a key. A reading of it throws a Problem if it is not of the kind asked for.
struct Value {
    std::string key;
    const Node& node;
    Position key_at;
    Diagnostics& diagnostics;
    Inputs& inputs;
    /// Tells a setting that has lost its colon from a line of text.
    bool (*is_key)(std::string_view name) = [](std::string_view) { return false; };
    std::string_view language = "en";  ///< The pack's.

    Position at() const { return node.kind == Node::Kind::empty ? key_at : node.at; }
    bool is_map() const { return node.kind == Node::Kind::map; }
    bool is_list() const { return node.kind == Node::Kind::list; }

    /// Another node, read as a part of this value.
    Value inner(const Node& part) const { return {key, part, key_at, diagnostics, inputs, is_key, language}; }

    /// Throws "'key' must be `expected`, not 'what was written'".
    [[noreturn]] void refuse(std::string_view expected, std::string hint = "") const;

    /// One scalar, single-spaced. `expected` describes it for the error.
    std::string word(std::string_view expected) const;

    /// Users' own words, as typed, in NFC.
    std::string text() const;

    /// A file's path, as seen from the working directory.
    std::string path() const;

    /// The index of the fixed word.
    std::size_t choice(const Names& names) const;

    bool flag() const;

    /// A list's items. Anything else is a list of one.
    std::vector<Value> items() const;

    /// Reads each entry of a map. Reports each mistake and carries on.
    void read_fields(const std::vector<Field>& fields) const;
};

}  // namespace mazepress
