#pragma once

#include <set>
#include <string>

#include "core/arithmetic/random.hpp"

namespace mazepress::testing {

/// A manifest whose every value is valid by itself, though together they may not fit a page. It may name the
/// files of samples/. The keys that it uses are added to `used`.
std::string random_manifest(Random& random, std::set<std::string>& used);

}  // namespace mazepress::testing
