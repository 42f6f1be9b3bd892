#pragma once

#include <map>
#include <system_error>

#include "compiler/foundation/platform/platform.hpp"

namespace mazepress::testing {

/// Files that are on no disk.
class MemoryFiles : public Files {
public:
    std::string read(const std::string& path, std::size_t /*most_bytes*/) const override {
        const auto found = files.find(path);
        if (found == files.end())
            throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
        return found->second;
    }
    std::string read_standard_input(std::size_t most_bytes) const override { return read("-", most_bytes); }
    bool exists(const std::string& path) const override { return files.contains(path); }
    std::optional<std::vector<std::string>> list(const std::string& /*folder*/) const override {
        return std::nullopt;
    }
    std::string identity_of(const std::string& path) const override { return path; }

    std::map<std::string, std::string> files;
};

}  // namespace mazepress::testing
