#pragma once

#include <chrono>
#include <functional>
#include <string_view>

namespace mazepress {

/// Where messages go.
struct Screen {
    using Time = std::chrono::steady_clock::time_point;

    bool redraws;  ///< True if a line can be drawn again, as it cannot in a log.
    bool has_colour;
    std::function<void(std::string_view)> write;
    std::function<Time()> now;
};

Screen standard_error();

bool standard_output_is_terminal();

/// The value of an environment variable. Empty if it is not set.
std::string_view environment(const char* name);

}  // namespace mazepress
