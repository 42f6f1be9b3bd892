#pragma once

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/diagnostics/setting.hpp"
#include "compiler/words/labels.hpp"
#include "core/puzzle/difficulty.hpp"

namespace mazepress {

/// Something printed in a cell.
struct Mark {
    Point at;  ///< In cells.
    double clear_radius;
    std::string text;
    bool on_route;
};

struct Marking {
    std::vector<Mark> marks{};  ///< Those on the route come first, in its order.
    bool fits = true;           ///< Else the maze will not do, and another is tried.
    std::size_t room = 0;       ///< How many marks the route could hold.
    bool is_rude = false;       ///< The right marks spell a rude word across or down the page.
};

/// What a search found when no maze would take its marks.
struct Misfit {
    std::size_t most_room;
    std::string grid;  ///< "rectangle 5x5".
    bool has_level;
};

/// What the pages and the report say about a puzzle.
struct Description {
    std::string_view name{};      ///< Its key in a manifest, and its field in the report.
    std::optional<Label> rule{};  ///< Printed if the sheet has no instructions.
    std::vector<std::pair<std::string_view, std::string>> rule_blanks{};
    std::vector<std::string> items{};  ///< To be collected. The puzzle has a blank for each.
    Setting<std::string> answer{};     ///< Under the key.
};

/// The rules of play. As it stands it is the plain maze, and another kind overrides what differs. What
/// make(), solve() and measure() give, and which mazes mark() turns down, is frozen once released. Safe to
/// share between threads.
class PuzzleKind {
public:
    virtual ~PuzzleKind() = default;

    /// The walls and gates.
    virtual Puzzle make(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots) const;
    /// The route that the key shows.
    virtual std::vector<CellId> solve(const Puzzle& puzzle) const;
    virtual Level measure(const Puzzle& solved) const { return difficulty(solved); }
    /// `language` is the pack's code. It may change what the marks say, but never whether they fit.
    virtual Marking mark(const Puzzle& /*solved*/, const std::string& /*seed*/,
                         const std::string& /*language*/) const {
        return {};
    }
    virtual const Description& describe() const;

    /// True if mark() may turn a maze down. It must then explain_misfit().
    virtual bool is_choosy() const { return false; }
    virtual Problem explain_misfit(const Misfit& misfit) const;

    /// The kind whose mazes size this one's grid for a level. Kinds that make and measure alike share one.
    virtual const PuzzleKind& yardstick() const { return *this; }

    Puzzle make_solved(std::shared_ptr<const Grid> grid, const Recipe& recipe, const std::string& seed) const;
};

using Kind = std::shared_ptr<const PuzzleKind>;

const Kind& plain_maze();

}  // namespace mazepress
