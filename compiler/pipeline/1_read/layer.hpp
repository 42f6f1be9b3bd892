#pragma once

#include "compiler/pipeline/1_read/keys/keys.hpp"

namespace mazepress {

struct Assignment {
    const Key* key;
    const Node* value;
    Position key_at;
    std::size_t distance;  ///< As in Entry.
};

/// The keys written together in one place: a template, the top level, a sheet or the command line.
/// They are in the key table's order, with no unknown key, no key twice and no two rivals.
using Layer = std::vector<Assignment>;

/// Reports, and leaves out, whatever does not belong.
Layer make_layer(const std::vector<Entry>& entries, bool top_level, Diagnostics& diagnostics);

const Assignment* find_in(const Layer& layer, KeyRole role);

/// Removes the keys that `stronger` has, and their rivals.
void strike(Layer& layer, const Layer& stronger);

/// The entries that KEY=VALUE arguments stand for. Of a key given twice, the later wins. Adds to `trees`.
std::vector<Entry> parse_overrides(const std::vector<std::string>& overrides, std::deque<YamlTree>& trees,
                                   Inputs& inputs, Diagnostics& diagnostics);

}  // namespace mazepress
