#include "compiler/cli/posix/disk.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>

#include "compiler/cli/posix/descriptor.hpp"
#include "compiler/foundation/diagnostics/catalogue.hpp"

namespace mazepress {
namespace {

[[noreturn]] void throw_errno() {
    throw std::system_error(errno, std::generic_category());
}

struct NoWriter : std::error_category {
    const char* name() const noexcept override { return "pipe"; }
    std::string message(int /*code*/) const override { return text_of("pipe-has-no-writer"_msg); }
};

/// A writer that was started at the same time as this program gets a moment to open the pipe.
bool is_silent_pipe(int descriptor) {
    constexpr int milliseconds = 500;
    struct stat file {};
    pollfd wanted{descriptor, POLLIN, 0};
    return fstat(descriptor, &file) == 0 && S_ISFIFO(file.st_mode) && poll(&wanted, 1, milliseconds) == 0;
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
    // A plain open() of a pipe waits for a writer. A read waits only if there is one.
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (file < 0 || fcntl(file, F_SETFL, 0) != 0) throw_errno();
    const bool is_silent = is_silent_pipe(file);
    std::string bytes = read_all(file, most_bytes);
    static const NoWriter no_writer;
    if (is_silent && bytes.empty()) throw std::system_error(1, no_writer);
    return bytes;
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

std::optional<std::vector<std::string>> Disk::list(const std::string& folder) const {
    std::error_code failed;
    std::filesystem::directory_iterator entry(folder, failed);
    if (failed) return std::nullopt;
    std::vector<std::string> names;
    for (; !failed && entry != std::filesystem::directory_iterator(); entry.increment(failed)) {
        std::error_code is_no_folder;
        names.push_back(entry->path().filename().string() + (entry->is_directory(is_no_folder) ? "/" : ""));
    }
    return failed ? std::nullopt : std::optional(std::move(names));
}

std::optional<int> descriptor_named(const std::string& path) {
    constexpr int most_links = 8;
    std::error_code failed;
    std::filesystem::path step = path;
    for (int links = 0; links < most_links && !failed; ++links) {
        if (std::filesystem::equivalent(step.parent_path(), "/dev/fd", failed)) {
            const std::string name = step.filename().string();
            int number = 0;
            if (std::from_chars(name.data(), name.data() + name.size(), number).ec == std::errc())
                return number;
        }
        step = step.parent_path() / std::filesystem::read_symlink(step, failed);
    }
    return std::nullopt;
}

bool is_stream(const std::string& path) {
    std::error_code ignored;
    return path == "-" || std::filesystem::is_other(path, ignored) || descriptor_named(path);
}

}  // namespace mazepress
