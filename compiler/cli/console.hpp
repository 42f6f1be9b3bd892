#pragma once

#include <chrono>

#include "compiler/diagnostics/diagnostics.hpp"

namespace mazepress {

/// All that the program says on standard error. Colour and progress are for a terminal only.
class Console {
public:
    explicit Console(bool quiet);

    void show(const Diagnostic& diagnostic);
    void show(const Diagnostics& diagnostics);

    /// A line that -q leaves out.
    void say(std::string_view text);

    /// Starts the clock. The bar appears only once the work has taken a while.
    void begin_work() { started_ = last_drawn_ = Clock::now(); }
    void show_progress(std::string_view stage, std::size_t done, std::size_t total);
    void clear_progress();

private:
    using Clock = std::chrono::steady_clock;

    std::string painted(std::string_view text, std::string_view code) const;
    std::string excerpt(Position at, std::string_view colour) const;

    bool quiet_;
    bool terminal_;
    bool colour_;
    bool bar_showing_ = false;
    Clock::time_point started_;
    Clock::time_point last_drawn_;
};

}  // namespace mazepress
