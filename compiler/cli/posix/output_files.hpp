#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/cli/posix/signals.hpp"

namespace mazepress {

/// Replaces a set of files together, or leaves them all as they were. Each is written beside its destination
/// and synced, and commit() renames them, taking turns with other runs. A read-only file is never replaced.
/// While one of these lives, Ctrl-C waits until it has tidied up. Failures throw a Problem.
class OutputFiles {
public:
    /// It refuses to write over any of `inputs`.
    explicit OutputFiles(const std::set<std::string>& inputs);
    OutputFiles(const OutputFiles&) = delete;
    OutputFiles& operator=(const OutputFiles&) = delete;
    ~OutputFiles();

    /// Makes the folder if it is missing. It is removed again if nothing is committed.
    void add_folder(const std::string& path);

    /// Stages a file for commit(). A path of "-" is standard output.
    void add(const std::string& path, std::string_view bytes);

    /// Stages a file that must not exist yet.
    void add_new(const std::string& path, std::string_view bytes);

    /// Stages a file under a name that the user did not type. It refuses to replace a file unless that is
    /// empty or `is_ours` says that mazepress made its contents.
    void add_by_default(const std::string& path, std::string_view bytes,
                        const std::function<bool(std::string_view)>& is_ours);

    /// Makes commit() fail if the file no longer has these contents, because another run has changed it.
    void expect(const std::string& path, std::string contents);

    void commit();

private:
    struct Staged {
        std::string temporary;
        std::string destination;
    };
    struct Streamed {
        std::string path;
        std::string bytes;
    };

    void stage(const std::string& path, const std::string& destination, std::string_view bytes);
    void stream_out();
    void rename_staged(const std::set<std::string>& folders);

    std::set<std::string> inputs_;
    std::set<std::string> destinations_;
    std::map<std::string, std::string> expected_;
    std::vector<Staged> staged_;
    std::vector<Streamed> streamed_;
    std::vector<std::string> made_folders_;
    HeldSignals signals_;
};

/// Up to `most_bytes` from the start of an ordinary file. Empty if it is missing or cannot be read.
std::string contents_of(const std::string& path, std::size_t most_bytes = std::string::npos);

/// Throws a Problem if standard output does not take all of the bytes.
void write_standard_output(std::string_view bytes);

/// While one of these lives, no other run puts files in place in its folder. It is held by a hidden file and
/// not by flock(), which Node and some network drives lack.
class FolderTurn {
public:
    /// Waits for the turn. Throws a Problem if the folder cannot be written to, or at Ctrl-C.
    explicit FolderTurn(const std::string& folder);
    FolderTurn(const FolderTurn&) = delete;
    FolderTurn& operator=(const FolderTurn&) = delete;
    ~FolderTurn();

private:
    std::string marker_;
};

}  // namespace mazepress
