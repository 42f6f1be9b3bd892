#pragma once

#include "compiler/activities/shared/ruled_puzzle.hpp"

namespace mazepress {

/// The cells that suit a lesson's text at the usual size of print, in millimetres.
struct TextCells {
    double alone;  ///< When the maze has a page to itself.
    double least;  ///< However many mazes share the page.
};

/// An activity whose way is found by reading its cells.
class Lesson : public OwnMaze {
public:
    /// `at` is where the manifest gives its text.
    Lesson(std::string_view name, TextCells cells, Position at, MessageCode needs, Objections objections)
        : OwnMaze(name, needs, std::move(objections)), cells_(cells), at_(at) {}

    bool suits(StoryPart /*part*/) const final { return false; }
    Footing footing() const final { return Footing::board; }
    Size set_aside(const PageShare& share) const final;
    std::optional<double> usual_cell(const PageShare& share) const override;
    void check_grid(const SizedGrid& grid, const PageShare& share) const final;
    bool is_sized_by_age() const final { return false; }

    Puzzle make(std::shared_ptr<const Grid> grid, const Recipe& recipe, Lots& lots) const override;
    std::vector<CellId> solve(const Puzzle& puzzle) const final { return puzzle.route; }
    Marking mark(const Puzzle& solved, const std::string& seed, const std::string& language) const final;

    void add_words(Plate& plate, const std::string& language) const override;

private:
    /// Opens the passages, and returns the one route through them, or nothing if the grid has no room for it.
    virtual std::vector<CellId> open_way(Maze& maze, const Gates& gates, Random& random) const = 0;

    /// Fills the cells, through keep_polite(). It is asked again while the result is rude.
    virtual Marking deal(const Puzzle& solved, const std::string& language, Random& random) const = 0;

    TextCells cells_;
    Position at_;
};

}  // namespace mazepress
