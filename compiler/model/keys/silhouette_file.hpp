#pragma once

#include "compiler/readers/yaml/value.hpp"
#include "core/outline/silhouette.hpp"

namespace mazepress {

/// The shape of the picture in the file that the value names. What is taken for ink is frozen.
Silhouette read_silhouette(const Value& value);

}  // namespace mazepress
