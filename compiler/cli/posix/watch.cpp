#include <algorithm>
#include <filesystem>
#include <map>
#include <thread>

#include "compiler/cli/posix/disk.hpp"

namespace mazepress {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds poll_interval{50};

/// Each file's time and size, which show every way of replacing it. A missing file has the earliest time.
using Snapshot = std::map<std::string, std::pair<fs::file_time_type, std::uintmax_t>>;

Snapshot snapshot_of(const std::set<std::string>& files) {
    Snapshot snapshot;
    std::error_code missing;
    for (const std::string& file : files) {
        snapshot[file] = {fs::last_write_time(file, missing), fs::file_size(file, missing)};
    }
    return snapshot;
}

}  // namespace

void watch(const std::function<std::set<std::string>()>& build) {
    std::set<std::string> files;
    for (;;) {
        const Snapshot before = snapshot_of(files);
        const auto started = fs::file_time_type::clock::now();
        files = build();
        Snapshot seen = snapshot_of(files);

        // A file may have been saved again while the build was reading it.
        const bool stale = std::ranges::any_of(seen, [&](const auto& entry) {
            const auto known = before.find(entry.first);
            return known == before.end() ? entry.second.first >= started &&
                                               entry.second.first <= fs::file_time_type::clock::now()
                                         : known->second != entry.second;
        });
        while (!stale && snapshot_of(files) == seen) std::this_thread::sleep_for(poll_interval);
        // Let the editor finish writing.
        do {
            seen = snapshot_of(files);
            std::this_thread::sleep_for(poll_interval / 2);
        } while (snapshot_of(files) != seen);
    }
}

}  // namespace mazepress
