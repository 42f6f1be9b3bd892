#pragma once

#include <functional>
#include <set>
#include <string>

namespace mazepress {

/// Calls `build` now, and again whenever one of the files that it returned changes, appears or goes.
[[noreturn]] void watch(const std::function<std::set<std::string>()>& build);

}  // namespace mazepress
