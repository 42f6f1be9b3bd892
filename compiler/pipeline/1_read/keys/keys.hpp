#pragma once

#include "compiler/model/keys/key.hpp"
#include "compiler/pipeline/1_read/types/types.hpp"

namespace mazepress {

/// Rivals decide one thing in different ways. Each sets the other aside when inherited, and they cannot stand
/// together.
bool are_rivals(const Key& one, const Key& other);

/// The table of keys, in the order that they are applied: a shorthand comes before the keys that refine it.
const std::vector<Key>& all_keys();

/// The keys that only stored manifests have. They set nothing: the migration reads them into today's keys.
const std::vector<Key>& retired_keys();

/// A key of either list, or null if there is none. The name must be in canonical form.
const Key* find_key(std::string_view name);

// The table, part by part.
std::vector<Key> pack_keys();
std::vector<Key> book_keys();
std::vector<Key> sheet_keys();
std::vector<Key> maze_keys();
std::vector<Key> flow_keys();
std::vector<Key> look_keys();
std::vector<Key> teaching_keys();

/// What to advise about a key that does not exist. It suggests a key only if that means the same.
Message hint_for_unknown_key(std::string_view typed);

}  // namespace mazepress
