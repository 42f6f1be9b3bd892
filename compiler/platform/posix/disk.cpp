#include "compiler/platform/posix/disk.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "compiler/platform/posix/descriptor.hpp"

namespace mazepress {
namespace {

[[noreturn]] void throw_errno() {
    throw std::system_error(errno, std::generic_category());
}

std::string read_all(int descriptor, std::size_t most_bytes) {
    std::string bytes;
    if (struct stat file{}; fstat(descriptor, &file) == 0) {
        bytes.reserve(std::min(static_cast<std::size_t>(file.st_size), most_bytes));
    }
    std::array<char, 65536> chunk;
    while (bytes.size() <= most_bytes) {
        const ssize_t count = read(descriptor, chunk.data(), chunk.size());
        if (count == 0) break;
        if (count < 0 && errno != EINTR) throw_errno();
        if (count > 0) bytes.append(chunk.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

}  // namespace

std::string Disk::read(const std::string& path, std::size_t most_bytes) const {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file < 0) throw_errno();
    return read_all(file, most_bytes);
}

std::string Disk::read_standard_input(std::size_t most_bytes) const {
    return read_all(STDIN_FILENO, most_bytes);
}

std::string Disk::identity_of(const std::string& path) const {
    std::error_code failed;
    const std::filesystem::path resolved =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, failed), failed);
    return failed ? path : resolved.string();
}

bool Disk::exists(const std::string& path) const {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

bool is_pipe_or_device(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored);
}

}  // namespace mazepress
