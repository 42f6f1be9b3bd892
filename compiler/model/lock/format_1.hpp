#pragma once

#include "compiler/model/lock/lock.hpp"
#include "compiler/readers/yaml/value.hpp"

namespace mazepress {

/// Migrates a lock of format 1, whose names become tags. Its mazes have no record of their lessons.
Lock read_format_1(const Value& root);

}  // namespace mazepress
