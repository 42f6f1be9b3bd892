#pragma once

#include <filesystem>

#include "compiler/model/lock/lock.hpp"
#include "compiler/readers/yaml/value.hpp"

namespace mazepress {

Lock read_format_2(const Value& root);

/// The lines between `lock: 2` and the check, for a file in `folder`.
std::string write_format_2(const Lock& lock, const std::filesystem::path& folder);

}  // namespace mazepress
