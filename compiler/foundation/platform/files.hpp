#pragma once

#include <cstddef>
#include <string>

namespace mazepress {

/// Where the compiler reads its inputs. It writes nothing: its caller gets the outputs. Safe to share between
/// threads.
class Files {
public:
    virtual ~Files() = default;

    /// May stop once it has more than `most_bytes`. Throws a std::system_error if the file cannot be read.
    virtual std::string read(const std::string& path, std::size_t most_bytes) const = 0;
    virtual std::string read_standard_input(std::size_t most_bytes) const = 0;

    virtual bool exists(const std::string& path) const = 0;

    /// One name for all the paths that lead to a file, whether or not it exists.
    virtual std::string identity_of(const std::string& path) const = 0;
};

}  // namespace mazepress
