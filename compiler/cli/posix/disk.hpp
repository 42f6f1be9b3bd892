#pragma once

#include <optional>

#include "compiler/foundation/platform/platform.hpp"

namespace mazepress {

class Disk : public Files {
public:
    std::string read(const std::string& path, std::size_t most_bytes) const override;
    std::string read_standard_input(std::size_t most_bytes) const override;
    bool exists(const std::string& path) const override;
    std::string identity_of(const std::string& path) const override;
};

/// 1 for /dev/stdout, 3 for /dev/fd/3, and so on.
std::optional<int> descriptor_named(const std::string& path);

/// "-", a pipe, a device or an open descriptor: something to write to, and never to replace.
bool is_stream(const std::string& path);

}  // namespace mazepress
