#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "compiler/foundation/platform/platform.hpp"

namespace mazepress {

class Disk : public Files {
public:
    std::string read(const std::string& path, std::size_t most_bytes) const override;
    std::string read_standard_input(std::size_t most_bytes) const override;
    bool exists(const std::string& path) const override;
    std::optional<std::vector<std::string>> list(const std::string& folder) const override;
    std::string identity_of(const std::string& path) const override;
};

/// The descriptor that a path stands for, such as 1 for /dev/stdout or 3 for /dev/fd/3. None for other paths.
std::optional<int> descriptor_named(const std::string& path);

/// True for "-", a pipe, a device or an open descriptor, which are written to and never replaced.
bool is_stream(const std::string& path);

/// Calls `build` now, and again whenever one of the files that it returned changes, appears or goes.
[[noreturn]] void watch(const std::function<std::set<std::string>()>& build);

}  // namespace mazepress
