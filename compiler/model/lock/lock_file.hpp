#pragma once

#include "compiler/foundation/inputs/inputs.hpp"
#include "compiler/model/lock/lock.hpp"

namespace mazepress {

/// "book.lock" for "book.yaml".
std::string lock_path_of(const std::string& manifest);

/// The lock beside the manifest, if there is one. Throws a Problem if it is not just as it was written.
std::optional<Lock> read_lock(const Source& manifest, Inputs& inputs);

/// Brings a lock of an earlier format up to date with how the manifest is read today, so that it keeps its
/// walls. Its pupils get today's keys, and it forgets the lessons that are now marked otherwise.
void migrate_lock(Lock& lock, const Manifest& manifest);

/// The text of a lock that is to be saved at `path`. Throws a Problem if it would be too large to read back.
std::string lock_text(const Lock& lock, const std::string& path);

/// Adds the last line of a lock's text, by which damage shows.
std::string with_check(std::string text, const std::string& path);

}  // namespace mazepress
