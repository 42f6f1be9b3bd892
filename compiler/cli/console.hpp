#pragma once

#include <chrono>

#include "compiler/cli/posix/terminal.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"

namespace mazepress {

/// All that the program says on standard error. Colour and progress are for a terminal only.
class Console {
public:
    /// Quicker work shows no bar.
    static constexpr std::chrono::milliseconds patience{300};

    Console(Screen screen, bool quiet) : screen_(std::move(screen)), quiet_(quiet) {}

    void show(const Diagnostic& diagnostic);
    void show(const Diagnostics& diagnostics);

    /// A line that -q leaves out.
    void say(std::string_view text);

    /// Starts the clock.
    void begin_work() { started_ = last_drawn_ = screen_.now(); }
    void show_progress(std::string_view stage, std::size_t done, std::size_t total);
    void clear_progress();

private:
    std::string painted(std::string_view text, std::string_view code) const;
    std::string excerpt(Position at, std::string_view colour) const;

    Screen screen_;
    bool quiet_;
    bool bar_showing_ = false;
    Screen::Time started_;
    Screen::Time last_drawn_;
};

}  // namespace mazepress
