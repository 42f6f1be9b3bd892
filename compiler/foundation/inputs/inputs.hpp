#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/diagnostics/message.hpp"
#include "compiler/foundation/diagnostics/setting.hpp"
#include "compiler/foundation/diagnostics/source.hpp"
#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/foundation/platform/platform.hpp"

namespace mazepress {

/// How to read a text file, and what to advise when its bytes do not decode.
struct TextFormat {
    std::string encoding = "UTF-8";
    Message advice = "save-as-utf-8"_msg;
    std::size_t most_megabytes = limits::text_file_megabytes;
};

/// Reads and keeps every file of a run. It owns the Sources, so it must outlive all Positions. A file that is
/// unreadable or too large is a Problem at `named_at`. Text that does not decode is a Problem at the fault.
class Inputs {
public:
    explicit Inputs(const Files& store) : store_(store) {}

    const Source& read_text(const std::string& path, Position named_at, const TextFormat& format = {});
    const Source& read_standard_input();
    /// Decodes bytes that the caller already has. `name` is what messages call the text.
    const Source& add_text(Source::Origin origin, std::string name, std::string_view bytes,
                           const TextFormat& format = {});
    const Source& add_built_in(const BuiltInFile& file);
    std::string read_bytes(const std::string& path, Position named_at, std::size_t most_megabytes);

    bool exists(const std::string& path) const { return store_.exists(path); }
    bool is_folder(const std::string& path) const { return store_.list(path).has_value(); }
    /// The names in a folder, in order, with a slash after each that is a folder.
    std::vector<std::string> list(const std::string& folder, Position named_at);
    /// True if the file, with its links followed, lies under the folder or under the manifest's.
    bool is_within_reach(const std::string& file, const std::string& folder) const;
    std::string identity_of(const std::string& path) const { return store_.identity_of(path); }

    /// What `make` returns, made only once for each `name`. A name must always go with the same `Thing`.
    template <class Thing, class Make>
    std::shared_ptr<const Thing> remember(const std::string& name, Make make) {
        if (!remembered_.contains(name)) remembered_.emplace(name, std::make_shared<const Thing>(make()));
        return std::static_pointer_cast<const Thing>(remembered_.at(name));
    }

    /// Turns the path that is typed at `at` into one from the working directory. Throws a Problem if the
    /// source is confined and the file is out of its reach.
    std::string resolve(const std::string& typed, Position at);

    /// From now on, this file may name only files under its own folder or the manifest's, and those are
    /// confined in turn. This is for templates and themes, which may come from a stranger.
    void confine(const std::string& path) { confined_.insert(path); }

    /// Sets the manifest, whose folder confined files may read. Null stands for the working directory. A
    /// confined file is ignored, so a template gains no reach by naming an earlier volume.
    void set_manifest(const Source* manifest) {
        if (!manifest || !confined_.contains(manifest->name())) manifest_ = manifest;
    }

    /// Adds to files() a file that was read in some other way, such as a font.
    void record(const std::string& path) { files_.insert(path); }

    /// Every path that was asked for, even if it could not be opened, so that a watcher can wait for it.
    const std::set<std::string>& files() const { return files_; }

private:
    const Files& store_;
    std::deque<Source> sources_;
    std::set<std::string> files_;
    std::set<std::string> confined_;
    std::map<std::string, Position> named_at_;  ///< Where each file was last named.
    const Source* manifest_ = nullptr;
    std::map<std::string, std::shared_ptr<const void>> remembered_;
};

}  // namespace mazepress
