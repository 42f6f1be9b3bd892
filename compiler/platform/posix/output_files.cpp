#include "compiler/platform/posix/output_files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/platform/posix/descriptor.hpp"
#include "compiler/platform/posix/disk.hpp"

namespace mazepress {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& path, int cause = errno) {
    throw Problem({}, fmt::format("cannot write '{}': {}", path, std::generic_category().message(cause)),
                  cause == ENOENT ? "make its folder first" : "");
}

void write_all(int descriptor, std::string_view bytes, const std::string& path) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail(path);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

std::string start_of(const std::string& path, std::size_t most_bytes) {
    std::string bytes(most_bytes, 0);
    const std::streamsize count =
        std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount();
    return bytes.erase(static_cast<std::size_t>(count));
}

void stop_if_interrupted() {
    if (stop_is_pending()) throw Problem({}, "interrupted");
}

}  // namespace

bool would_change(const std::string& path, std::string_view bytes) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && start_of(path, bytes.size() + 1) != bytes;
}

void write_standard_output(std::string_view bytes) {
    write_all(STDOUT_FILENO, bytes, "standard output");
}

OutputFiles::OutputFiles(const std::set<std::string>& inputs) {
    for (const std::string& input : inputs) inputs_.insert(Disk().identity_of(input));
    inputs_.insert("/dev/stdin");  // It may be a file, redirected.
}

OutputFiles::~OutputFiles() {
    for (const Staged& file : staged_) unlink(file.temporary.c_str());
    for (const std::string& folder : made_folders_) rmdir(folder.c_str());
}

void OutputFiles::add_folder(const std::string& path) {
    std::error_code failure;
    for (fs::path missing = Disk().identity_of(path);
         missing.has_relative_path() && !fs::exists(missing, failure); missing = missing.parent_path()) {
        made_folders_.push_back(missing.string());
    }
    fs::create_directories(path, failure);
    if (failure) fail(path, failure.value());
}

void OutputFiles::add_new(const std::string& path, std::string_view bytes) {
    std::error_code ignored;
    if (path != "-" && fs::exists(fs::symlink_status(path, ignored))) {
        throw Problem({}, fmt::format("'{}' already exists", path), "name another file with -o");
    }
    add(path, bytes);
}

void OutputFiles::add_by_default(const std::string& path, std::string_view bytes) {
    constexpr std::size_t signature = 4;  // "%PDF", "<svg" and a PNG's.
    std::error_code ignored;
    if (fs::is_symlink(path, ignored) &&
        (fs::is_regular_file(path, ignored) || fs::is_block_file(path, ignored)) &&
        start_of(path, signature) != bytes.substr(0, signature)) {
        throw Problem(
            {},
            fmt::format("'{}' is a link to '{}', which is another kind of file and will not be written over",
                        path, Disk().identity_of(path)),
            "remove the link, or name another output with -o");
    }
    add(path, bytes);
}

void OutputFiles::add(const std::string& path, std::string_view bytes) {
    stop_if_interrupted();
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (path != "-" && fs::is_directory(status)) fail(path, EISDIR);
    if (path != "-" && fs::is_other(status)) return streamed_.push_back({path, std::string(bytes)});

    const std::string destination = path == "-" ? path : Disk().identity_of(path);
    if (!destinations_.insert(destination).second) {
        throw Problem({}, fmt::format("two outputs would both be written to '{}'", path),
                      "give each a name of its own");
    }
    if (path == "-") return streamed_.push_back({path, std::string(bytes)});

    const auto is_this_file = [&](const std::string& input) {
        return fs::equivalent(input, destination, ignored);
    };
    if (fs::exists(status) && std::ranges::any_of(inputs_, is_this_file)) {
        throw Problem({}, fmt::format("'{}' is one of this run's inputs, and will not be written over", path),
                      "choose another name for the output");
    }
    if (is_stream(path)) return streamed_.push_back({path, std::string(bytes)});
    stage(path, destination, bytes);
}

void OutputFiles::stage(const std::string& path, const std::string& destination, std::string_view bytes) {
    std::string temporary;
    int opened = -1;
    // A name can be taken by what a killed run left behind.
    for (std::size_t attempt = staged_.size(); opened < 0; ++attempt) {
        temporary =
            (fs::path(destination).parent_path() / fmt::format(".mazepress-{}-{}.tmp", getpid(), attempt))
                .string();
        opened = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (opened < 0 && errno != EEXIST) fail(path);
    }
    const Descriptor file(opened);
    staged_.push_back({temporary, destination});
    if (struct stat old{}; stat(destination.c_str(), &old) == 0) {
        fchmod(file, old.st_mode & 0777);
    } else if (errno != ENOENT) {
        fail(path);
    }
    write_all(file, bytes, path);
    if (fsync(file) != 0) fail(path);
}

void OutputFiles::stream_out() {
    for (const auto& [path, bytes] : streamed_) {
        if (path == "-") {
            write_standard_output(bytes);
            continue;
        }
        // Opened again by its name, a descriptor would lose its place in the file, and `>>` with it.
        const std::optional<int> named = descriptor_named(path);
        const Descriptor file(named ? dup(*named) : open(path.c_str(), O_WRONLY | O_CLOEXEC));
        if (file < 0) fail(path);
        write_all(file, bytes, path);
    }
}

void OutputFiles::commit() {
    // A pipe can block for ever, so Ctrl-C must get through unless there is something to tidy.
    if (staged_.empty()) signals_.release();
    stream_out();
    stop_if_interrupted();
    std::set<std::string> folders;
    for (const Staged& file : staged_) {
        if (rename(file.temporary.c_str(), file.destination.c_str()) != 0) fail(file.destination);
        folders.insert(fs::path(file.destination).parent_path().string());
    }
    staged_.clear();
    made_folders_.clear();
    // Not every file system can sync a folder, and the files are in place either way.
    for (const std::string& folder : folders) {
        const Descriptor opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
        if (opened >= 0) fsync(opened);
    }
}

}  // namespace mazepress
