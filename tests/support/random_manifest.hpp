#pragma once

#include <set>
#include <string>

#include "core/arithmetic/random.hpp"

namespace mazepress::testing {

/// A manifest whose keys agree with each other, though together they may not fit a page. It may name the
/// files of samples/. `used` is set to its keys.
std::string random_manifest(Random& random, std::set<std::string>& used);

}  // namespace mazepress::testing
