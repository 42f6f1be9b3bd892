#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/diagnostics/limits.hpp"

namespace mazepress {

/// A YAML value. An alias shares its anchor's Node.
struct Node {
    enum class Kind {
        empty,
        scalar,
        list,
        map,
        broken  ///< Stands in for a value whose mistake has been reported.
    };

    Kind kind = Kind::empty;
    Position at{};
    std::string text{};                ///< A scalar, as typed.
    std::vector<const Node*> items{};  ///< A list's items, or a map's keys and values in turn.
    bool plain = false;                ///< A scalar written without quotes, so that ` #` ends it.
};

/// A parsed file. It owns its Nodes, whose positions point into the Source.
struct YamlTree {
    std::deque<Node> nodes;
    const Node* root = nullptr;
};

/// Parses a document. Reports the mistakes that it can read past, and throws a Problem at any other.
YamlTree parse_yaml(const Source& source, Diagnostics& diagnostics, std::size_t most_nodes = limits::nodes);

/// A digest of what the nodes say, however they are spaced or quoted. Locks hold these, so it is frozen.
std::uint64_t digest_of(std::span<const Node* const> nodes);

struct Entry {
    std::string name;  ///< The key in canonical() form.
    const Node* key;
    const Node* value;
    std::size_t distance;  ///< 0 if written in the map itself, more if merged in with `<<`.
};

/// A map's entries with merges applied, nearest first. Reports keys that are written twice.
std::vector<Entry> entries_of(const Node& map, Diagnostics& diagnostics);

/// The text in YAML's double quotes, with a code for each character that could not be copied off a page.
std::string in_yaml_quotes(std::string_view text);

}  // namespace mazepress
