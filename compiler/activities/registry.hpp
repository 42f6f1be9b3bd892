#pragma once

#include "compiler/model/keys/key.hpp"

// The one list of activities. The reader, a table's columns, the schema and the studio know them only by
// these keys. The lock, the stamp and the report ask the Activity that a key has made.
namespace mazepress {

/// The key `puzzle`, and then each activity's own keys.
std::vector<Key> activity_keys();

/// What `puzzle` can name, with the plain maze first.
std::span<const ActivityPtr> named_puzzles();

}  // namespace mazepress
