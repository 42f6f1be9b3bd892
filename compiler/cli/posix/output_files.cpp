#include "compiler/cli/posix/output_files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <list>

#include "compiler/cli/posix/descriptor.hpp"
#include "compiler/cli/posix/disk.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"

namespace mazepress {
namespace {

namespace fs = std::filesystem;

/// An empty path means standard output.
[[noreturn]] void fail(const std::string& path, int cause = errno) {
    throw Problem({}, "cannot-write-file"_msg(path, std::generic_category().message(cause), cause == ENOENT));
}

void write_all(int descriptor, std::string_view bytes, const std::string& path) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail(path);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

/// This is checked by hand, because a rename ignores a file's permissions, and so does the superuser.
bool is_read_only(const std::string& path, const struct stat& status) {
    return (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 || access(path.c_str(), W_OK) != 0;
}

void stop_if_interrupted() {
    if (stop_is_pending()) throw Problem({}, "interrupted"_msg);
}

}  // namespace

std::string contents_of(const std::string& path, std::size_t most_bytes) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(path, failure);
    std::string bytes(failure ? 0 : static_cast<std::size_t>(std::min<std::uintmax_t>(size, most_bytes)), 0);
    if (bytes.empty()) return bytes;
    const std::streamsize count =
        std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount();
    return bytes.erase(static_cast<std::size_t>(count));
}

void write_standard_output(std::string_view bytes) {
    write_all(STDOUT_FILENO, bytes, "");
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
    if (path != "-" && fs::exists(fs::symlink_status(path, ignored)))
        throw Problem({}, "file-exists"_msg(path));
    add(path, bytes);
}

void OutputFiles::add_by_default(const std::string& path, std::string_view bytes,
                                 const std::function<bool(std::string_view)>& is_ours) {
    constexpr std::size_t signature = 4;  // The first bytes tell a PDF, an SVG and a PNG apart.
    std::error_code ignored;
    const bool has_contents = fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored);
    if (fs::is_block_file(path, ignored) ||
        (has_contents &&
         (contents_of(path, signature) != bytes.substr(0, signature) || !is_ours(contents_of(path))))) {
        const std::string link = fs::is_symlink(path, ignored) ? Disk().identity_of(path) : "";
        throw Problem({}, "file-not-ours"_msg(path, link));
    }
    add(path, bytes);
}

void OutputFiles::expect(const std::string& path, std::string contents) {
    expected_[path] = std::move(contents);
}

void OutputFiles::add(const std::string& path, std::string_view bytes) {
    stop_if_interrupted();
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (path != "-" && fs::is_directory(status)) fail(path, EISDIR);
    if (path != "-" && fs::is_other(status)) return streamed_.push_back({path, std::string(bytes)});

    const std::string destination = path == "-" ? path : Disk().identity_of(path);
    if (!destinations_.insert(destination).second) throw Problem({}, "outputs-collide"_msg(path));
    if (path == "-") return streamed_.push_back({path, std::string(bytes)});

    const auto is_this_file = [&](const std::string& input) {
        return fs::equivalent(input, destination, ignored);
    };
    if (fs::exists(status) && std::ranges::any_of(inputs_, is_this_file))
        throw Problem({}, "output-is-input"_msg(path));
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
        if (is_read_only(destination, old)) throw Problem({}, "file-read-only"_msg(path));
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

void OutputFiles::rename_staged(const std::set<std::string>& folders) {
    // Every run takes its turns in the same order, so that no two wait for each other.
    const std::list<FolderTurn> turns(folders.begin(), folders.end());
    for (const auto& [path, contents] : expected_) {
        if (contents_of(path) != contents) throw Problem({}, "file-just-changed"_msg(path));
    }
    for (const Staged& file : staged_) {
        if (rename(file.temporary.c_str(), file.destination.c_str()) != 0) fail(file.destination);
    }
}

void OutputFiles::commit() {
    // A pipe can block for ever, so Ctrl-C must get through unless there is something to tidy.
    if (staged_.empty()) signals_.release();
    stream_out();
    stop_if_interrupted();
    std::set<std::string> folders;
    for (const Staged& file : staged_) folders.insert(fs::path(file.destination).parent_path().string());
    rename_staged(folders);
    staged_.clear();
    made_folders_.clear();
    // Not every file system can sync a folder, and the files are in place either way.
    for (const std::string& folder : folders) {
        const Descriptor opened(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
        if (opened >= 0) fsync(opened);
    }
}

}  // namespace mazepress
