#pragma once

#include <set>
#include <string>
#include <vector>

namespace mazepress {

/// A Make rule, and an empty rule for each input so that deleting one does not stop Make.
/// Throws a Problem for a name that Make has no way to spell.
std::string write_depfile(const std::vector<std::string>& targets, const std::set<std::string>& inputs);

}  // namespace mazepress
