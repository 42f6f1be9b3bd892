#pragma once

#include <exception>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "compiler/foundation/diagnostics/source.hpp"

namespace mazepress {

enum class Severity { error, warning, note };

std::string_view name_of(Severity severity);

struct Diagnostic {
    Severity severity;
    Position at;
    std::string message;  ///< The cause.
    std::string hint;     ///< The fix.
};

/// An error that ends the piece of work in hand. Whoever can carry on without that piece catches it.
class Problem : public std::exception {
public:
    Problem(Position at, std::string message, std::string hint = "")
        : diagnostic_{Severity::error, at, std::move(message), std::move(hint)} {}

    const char* what() const noexcept override { return diagnostic_.message.c_str(); }
    const Diagnostic& diagnostic() const { return diagnostic_; }

private:
    Diagnostic diagnostic_;
};

/// Everything that a run has to say. The same message at the same place is kept once.
class Diagnostics {
public:
    void add(Diagnostic diagnostic);
    void error(Position at, std::string message, std::string hint = "");
    void warning(Position at, std::string message, std::string hint = "");
    void note(Position at, std::string message, std::string hint = "");

    void add_errors_of(const Diagnostics& other);

    /// From now on a message at just this position ends with `name`, such as a spreadsheet's "row 3, column
    /// B".
    void name_place(Position at, std::string name) {
        places_[{at.source, at.offset, at.length}] = std::move(name);
    }

    /// Runs `work`, and records a Problem that it throws. True if it added no error.
    template <class Work>
    bool attempt(Work work) {
        const std::size_t before = errors_raised_;
        try {
            work();
        } catch (const Problem& problem) {
            add(problem.diagnostic());
        }
        return errors_raised_ == before;
    }

    std::size_t count(Severity severity) const;
    bool has_errors() const { return errors_raised_ > 0; }

    /// Grouped by file, in reading order.
    std::vector<Diagnostic> sorted() const;

private:
    std::vector<Diagnostic> all_;
    std::set<std::tuple<const Source*, std::uint32_t, std::string>> seen_;
    std::map<std::tuple<const Source*, std::uint32_t, std::uint32_t>, std::string> places_;
    std::size_t errors_raised_ = 0;
};

}  // namespace mazepress
