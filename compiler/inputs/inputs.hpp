#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>

#include "compiler/diagnostics/setting.hpp"
#include "compiler/diagnostics/source.hpp"
#include "compiler/inputs/built_in.hpp"
#include "compiler/platform/files.hpp"

namespace mazepress {

/// How to read a text file, and what to advise when its bytes do not decode.
struct TextFormat {
    std::string encoding = "UTF-8";
    std::string advice = "save the file again with the encoding UTF-8";
};

/// Every file that a run reads. It owns the Sources, so it must outlive all Positions.
/// Each function throws a Problem, placed at `named_at`, if the file cannot be read.
class Inputs {
public:
    explicit Inputs(const Files& store) : store_(store) {}

    const Source& read_text(const std::string& path, Position named_at, const TextFormat& format = {});
    const Source& read_standard_input();
    const Source& add_text(Source::Origin origin, std::string name, std::string_view bytes,
                           const TextFormat& format = {});
    const Source& add_built_in(const BuiltInFile& file);
    std::string read_bytes(const std::string& path, Position named_at, std::size_t most_megabytes);

    bool exists(const std::string& path) const { return store_.exists(path); }
    std::string identity_of(const std::string& path) const { return store_.identity_of(path); }

    /// What `make` returns, made only the first time that `name` is asked for.
    template <class Thing, class Make>
    std::shared_ptr<const Thing> remember(const std::string& name, Make make) {
        if (!remembered_.contains(name)) remembered_.emplace(name, std::make_shared<const Thing>(make()));
        return std::static_pointer_cast<const Thing>(remembered_.at(name));
    }

    /// Each path that a source has given as a file's name, with its place there.
    const std::vector<Setting<std::string>>& mentions() const { return mentions_; }
    void mention(const std::string& path, Position at) { mentions_.push_back({path, at}); }

    /// For a file that was read some other way, as fonts are.
    void record(const std::string& path) { files_.insert(path); }

    /// Includes those that could not be opened, so that a watcher can wait for them.
    const std::set<std::string>& files() const { return files_; }

private:
    const Files& store_;
    std::deque<Source> sources_;
    std::set<std::string> files_;
    std::vector<Setting<std::string>> mentions_;
    std::map<std::string, std::shared_ptr<const void>> remembered_;
};

}  // namespace mazepress
