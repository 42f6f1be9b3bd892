#pragma once

#include "compiler/pipeline/1_read/keys/keys.hpp"

namespace mazepress {

/// Where keys are written. Templates and the command line count as the top level.
enum class Tier { top_level, sheet };

/// One key with its value, as it was written.
struct Assignment {
    const Key* key;
    const Node* value;
    Position key_at;
    std::size_t distance;  ///< How many `<<` merges it came through. The nearest wins.
};

/// True for a key such as `quiz` or `puzzle`, unless it says `none` or `maze`. A sheet has one at the most.
bool asks_for_an_activity(const Assignment& assignment);

/// The keys written together in one place: a template, the top level, a sheet or the command line.
/// They are in the key table's order, with no unknown key, no key twice and no two rivals.
using Layer = std::vector<Assignment>;

/// The layer of these entries. It reports and leaves out any that does not belong there.
Layer make_layer(const std::vector<Entry>& entries, Tier tier, Diagnostics& diagnostics);

/// The layer's first key with this role, or null if it has none.
const Assignment* find_in(const Layer& layer, KeyRole role);

/// Removes the keys that `stronger` has, and their rivals.
void strike(Layer& layer, const Layer& stronger);

/// The entries that KEY=VALUE arguments stand for. Of a key given twice, the later wins. Adds to `trees`.
std::vector<Entry> parse_overrides(const std::vector<std::string>& overrides, std::deque<YamlTree>& trees,
                                   Inputs& inputs, Diagnostics& diagnostics);

/// Reports each key of the sheet's own `layer` that means nothing to any of its shapes, or to any of its
/// activities. One that is inherited just has no effect there.
void check_keys_apply(const Layer& layer, Sheet& sheet, Diagnostics& diagnostics);

}  // namespace mazepress
