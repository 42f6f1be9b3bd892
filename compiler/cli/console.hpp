#pragma once

#include <chrono>

#include "compiler/cli/posix/terminal.hpp"
#include "compiler/foundation/diagnostics/diagnostics.hpp"

namespace mazepress {

/// A quiet console leaves out notes, progress and the summary.
enum class Verbosity { normal, quiet };

/// All that the program says on standard error. Colour and progress are for a terminal only.
class Console {
public:
    /// Work that is done sooner than this shows no progress bar.
    static constexpr std::chrono::milliseconds patience{300};

    explicit Console(Screen screen, Verbosity verbosity = Verbosity::normal)
        : screen_(std::move(screen)), quiet_(verbosity == Verbosity::quiet) {}

    void show(const Diagnostic& diagnostic);
    void show(const Diagnostics& diagnostics);

    /// Writes a line, unless the console is quiet.
    void say(std::string_view text);

    /// Starts the wait before a progress bar is shown.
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
