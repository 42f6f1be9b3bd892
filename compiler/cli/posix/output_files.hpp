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

    /// A path of "-" is standard output.
    void add(const std::string& path, std::string_view bytes);

    /// Like add(), but it is an error if the file exists.
    void add_new(const std::string& path, std::string_view bytes);

    /// Like add(), for a name that the user did not type. It is an error if the file has contents of which
    /// `is_ours` says that mazepress did not make them.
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

/// The first bytes of an ordinary file. Empty if there is none.
std::string contents_of(const std::string& path, std::size_t most_bytes = std::string::npos);

/// Throws a Problem if standard output does not take all of the bytes.
void write_standard_output(std::string_view bytes);

}  // namespace mazepress
