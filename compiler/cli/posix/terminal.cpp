#include "compiler/cli/posix/terminal.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace mazepress {

Screen standard_error() {
    const bool redraws = isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb";
    // There is nowhere left to report a failure to write here.
    const auto write = [](std::string_view text) {
        static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
    };
    return {redraws, redraws && environment("NO_COLOR").empty(), write,
            [] { return std::chrono::steady_clock::now(); }};
}

bool standard_output_is_terminal() {
    return isatty(STDOUT_FILENO) == 1;
}

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

}  // namespace mazepress
