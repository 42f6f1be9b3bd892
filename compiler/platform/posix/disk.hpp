#pragma once

#include "compiler/platform/files.hpp"

namespace mazepress {

class Disk : public Files {
public:
    std::string read(const std::string& path, std::size_t most_bytes) const override;
    std::string read_standard_input(std::size_t most_bytes) const override;
    bool exists(const std::string& path) const override;
    std::string identity_of(const std::string& path) const override;
};

bool is_pipe_or_device(const std::string& path);

}  // namespace mazepress
