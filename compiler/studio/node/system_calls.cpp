// The calls that Emscripten gets wrong under Node. mazepress.ts answers them.
#include <emscripten/val.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string>

using emscripten::val;

/// Emscripten takes every standard stream for a terminal.
extern "C" int isatty(int descriptor) {
    return val::module_property("isTerminal")(descriptor).as<bool>() ? 1 : 0;
}

/// Emscripten's own nanosleep keeps a core busy while it waits.
extern "C" int nanosleep(const timespec* span, timespec* /*left*/) {
    val::module_property("sleep")(1e3 * static_cast<double>(span->tv_sec) +
                                  1e-6 * static_cast<double>(span->tv_nsec));
    return 0;
}

/// Node cannot ask whether a pipe is ready, so the read that follows waits.
extern "C" int poll(pollfd* /*wanted*/, nfds_t count, int /*milliseconds*/) {
    return static_cast<int>(count);
}

/// Only the system knows its drives, and whether it tells capitals from small letters.
extern "C" char* realpath(const char* path, char* resolved) {
    const auto real = val::module_property("realPath")(std::string(path)).as<std::string>();
    if (real.empty() || real.size() >= PATH_MAX) {
        errno = real.empty() ? ENOENT : ENAMETOOLONG;
        return nullptr;
    }
    return resolved ? static_cast<char*>(std::memcpy(resolved, real.c_str(), real.size() + 1))
                    : strdup(real.c_str());
}
