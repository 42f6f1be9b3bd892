#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/foundation/diagnostics/setting.hpp"
#include "compiler/foundation/words/labels.hpp"
#include "compiler/readers/illustration/library.hpp"
#include "core/art/artwork.hpp"
#include "core/puzzle/difficulty.hpp"
#include "core/shapes/shapes.hpp"

namespace mazepress {

/// Something printed in a cell.
struct Mark {
    Point at;  ///< In cells.
    double clear_radius;
    std::string text;
    bool on_route;
    bool is_question = false;
};

struct Marking {
    std::vector<Mark> marks{};             ///< Those on the route come first, in its order.
    bool fits = true;                      ///< Else the maze will not do, and another is tried.
    std::size_t room = 0;                  ///< How many marks the route could hold.
    bool is_rude = false;                  ///< The right marks spell a rude word across or down the page.
    std::vector<std::string> answers{};    ///< What the solver finds out, besides the route.
    std::vector<std::string> questions{};  ///< Those that the marks only number, from 1.
};

/// What a search found when no maze would take its marks.
struct Misfit {
    std::size_t most_room;
    std::string grid;  ///< "rectangle 5x5".
    bool has_level;
};

struct Miniature {
    GridSize size;
    std::string_view seed;
};

/// What tells a child which word to spell.
struct Cue {
    enum class Form { none, word, picture, clue };

    Form form = Form::none;
    Setting<std::string> text{};
    const LibraryPicture* picture = nullptr;
};

/// What the pages and the report say about a puzzle.
struct Description {
    std::string_view puzzle = "maze";  ///< As the key `puzzle` names it.
    /// If a key of its own asks for it, as one must if it has settings: that key, and its field in the
    /// report.
    std::string_view name{};
    std::optional<Label> rule{};      ///< Printed if the sheet has no instructions.
    std::optional<Label> reminder{};  ///< Printed in any case.
    Cue cue{};
    std::optional<Label> story_rule{};  ///< In place of that and a story's sentence, with {hero} and {goal}.
    std::vector<std::pair<std::string_view, std::string>> rule_blanks{};
    std::vector<std::string> items{};  ///< To be collected. The puzzle has a blank for each.
    Setting<std::string> answer{};     ///< Under the key.
    bool lists_answers = false;        ///< Under the key, those of its Marking.
    std::string crib{};                ///< What any such puzzle is marked by, in place of those.
    bool has_markers = true;           ///< Else the cells at its ends hold marks.
    std::string secret{};  ///< The value of its own key, if that would give it away. Only a key prints it.
    bool secret_is_text = false;
    std::optional<Label> route_word{};  ///< On a key, if loops do not decide between "only" and "shortest".
    bool has_cells = true;              ///< Else a key does not count those of its route.
    bool has_prizes = false;            ///< A theme's picture may stand for its tokens.
    std::string_view needs{};           ///< What too small a grid has no room for.
    /// A small one for a book's "How to play" page. A kind that has one always prints its rule, as well as
    /// any instructions.
    std::optional<Miniature> example{};
};

/// Which of a sheet's settings mean anything to a kind of puzzle. Each text is why one does not, or is empty.
struct Leeway {
    std::string_view no_other_grid{};       ///< Than a whole rectangle.
    std::string_view no_other_algorithm{};  ///< Than the designer.
    std::string_view no_other_entrance{};   ///< Than `corners` and `sides`.
    std::string_view no_braid{};
    std::string_view no_weave{};
    std::string_view no_difficulty{};
    bool likes_designer = false;  ///< It is the algorithm wherever none is set.
    bool takes_story_outlines = true;
    bool takes_story_roads = true;
    std::optional<double> usual_cell{};  ///< Sizes its grid if nothing else does.
    double least_usual_cell = 0;         ///< Where mazes share a page.
    bool is_sized_by_age = true;         ///< Else an age sets only its walls.
    Level least_level = 0;               ///< For any age.
    std::optional<std::size_t> most_cells{};
    Level age_spread = 0;   ///< How far a sheet's mazes rise from the level of an age.
    int least_side = 0;     ///< A theme's pictures give way until it has this many cells each way.
    double for_starts = 0;  ///< Of the page, in millimetres, that the signs before its starts take.
};

/// How well a grid shows what a puzzle hides in it.
enum class Clarity { poor, fair, good };

/// The rules of play. As it stands it is the plain maze, and another kind overrides what differs. What
/// make(), solve() and measure() give, and which mazes mark() turns down, is frozen once released. Safe to
/// share between threads.
class PuzzleKind {
public:
    virtual ~PuzzleKind() = default;

    /// The walls, gates and pieces.
    virtual Puzzle make(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots) const;
    /// The route that the key shows. Empty unless the puzzle has one solution, to which its rule matters.
    virtual std::vector<CellId> solve(const Puzzle& puzzle) const;
    /// Only a plain maze may come unsolved.
    virtual Level measure(const Puzzle& puzzle) const { return difficulty(puzzle); }
    /// `language` is the pack's code. It may change what the marks say, but never whether they fit.
    virtual Marking mark(const Puzzle& /*solved*/, const std::string& /*seed*/,
                         const std::string& /*language*/) const {
        return {};
    }
    virtual Artwork draw(const Puzzle& solved, const ArtOptions& options) const {
        return mazepress::draw(solved, options);
    }
    virtual const Description& describe() const;
    virtual Leeway leeway() const { return {}; }
    virtual Clarity clarity_on(GridSize /*size*/) const { return Clarity::good; }
    /// For a maze in this room, if the sheet sets none.
    virtual std::optional<Entrance> best_entrance(Size /*room*/) const { return std::nullopt; }

    /// True if solve() or mark() may turn a maze down. For mark(), it must then explain_misfit().
    virtual bool is_choosy() const { return false; }
    virtual Problem explain_misfit(const Misfit& misfit) const;

    /// The kind that makes and measures this one's mazes for a level. Its make(), solve() and measure() must
    /// be the same.
    virtual const PuzzleKind& yardstick() const { return *this; }

    Puzzle make_solved(std::shared_ptr<const Grid> grid, const Recipe& recipe, const std::string& seed) const;
    /// The same, except that a plain maze is left unsolved, as it can be measured without.
    Puzzle make_to_measure(std::shared_ptr<const Grid> grid, const Recipe& recipe,
                           const std::string& seed) const;
    /// False if that turned out to be no puzzle.
    bool can_measure(const Puzzle& puzzle) const { return is_plain() || !puzzle.route.empty(); }

    /// True if it is made and measured as the plain maze is.
    bool is_plain() const;
};

using Kind = std::shared_ptr<const PuzzleKind>;

const Kind& plain_maze();

/// What one of several starts is called: A, B, C and so on.
inline std::string start_letter(std::size_t index) {
    return {static_cast<char>('A' + index)};
}

}  // namespace mazepress
