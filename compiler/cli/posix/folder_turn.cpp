#include <fcntl.h>

#include <filesystem>
#include <thread>

#include "compiler/cli/posix/descriptor.hpp"
#include "compiler/cli/posix/output_files.hpp"
#include "compiler/cli/posix/signals.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"

namespace mazepress {
namespace {

constexpr std::chrono::milliseconds between_tries{5};
/// A turn lasts for a few renames, so a marker that stays this long was left by a run that was killed.
constexpr std::chrono::seconds longest_turn{10};

bool could_create(const std::string& marker, const std::string& folder) {
    const Descriptor file(open(marker.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file >= 0 || errno == EEXIST) return file >= 0;
    throw Problem({}, "cannot-write-in-folder"_msg(folder, std::generic_category().message(errno)));
}

}  // namespace

FolderTurn::FolderTurn(const std::string& folder)
    : marker_((std::filesystem::path(folder) / ".mazepress-busy").string()) {
    using Clock = std::chrono::steady_clock;
    std::filesystem::file_time_type made;
    Clock::time_point first_seen = Clock::now();
    while (!could_create(marker_, folder)) {
        if (stop_is_pending()) throw Problem({}, "interrupted"_msg);
        std::error_code ignored;
        if (const auto latest = std::filesystem::last_write_time(marker_, ignored); latest != made) {
            made = latest;
            first_seen = Clock::now();
        } else if (Clock::now() - first_seen > longest_turn && unlink(marker_.c_str()) != 0 &&
                   errno != ENOENT) {
            throw Problem({}, "folder-busy"_msg(folder, marker_));
        }
        std::this_thread::sleep_for(between_tries);
    }
}

FolderTurn::~FolderTurn() {
    unlink(marker_.c_str());
}

}  // namespace mazepress
