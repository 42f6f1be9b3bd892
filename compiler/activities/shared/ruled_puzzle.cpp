#include "compiler/activities/shared/ruled_puzzle.hpp"

#include <nlohmann/json.hpp>

#include "core/design/terrain.hpp"

namespace mazepress {

namespace {

Objections with_no_braid(Objections objections) {
    objections.emplace(Dial::braid, "loops-give-more-solutions"_msg);
    return objections;
}

}  // namespace

OwnMaze::OwnMaze(std::string_view name, MessageCode needs, Objections objections)
    : Activity(name, needs, with_no_braid(std::move(objections))) {}

void OwnMaze::report(nlohmann::ordered_json& maze) const {
    maze["puzzle"] = name();
}

Size RuledPuzzle::set_aside(const PageShare& /*share*/) const {
    constexpr double two_lines_of_rule = 9;
    return {0, two_lines_of_rule};
}

std::optional<Plate> RuledPuzzle::example() const {
    const auto grid = std::make_shared<const Grid>(rectangle.make(example_.size));
    return plate_of(make_solved(grid, {&designer}, std::string(example_.seed)), {});
}

void RuledPuzzle::add_words(Plate& plate, const std::string& /*language*/) const {
    plate.prompts.rule = rule_;
    plate.stamp = "puzzle " + std::string(name());
}

int RuledPuzzle::how_many(const Grid& grid, const Lots& lots, int cells_across, int most) {
    return std::clamp(whole_root(grid.size()) * (50 + lots.twist) / (50 * cells_across), 1, most);
}

Puzzle RuledPuzzle::furnished(const std::shared_ptr<const Grid>& grid, const Recipe& recipe, Lots& lots,
                              const std::function<bool(Puzzle&)>& furnish) {
    constexpr int most_tries = 6;
    for (int tried = 1;; ++tried) {
        Puzzle puzzle = carve_puzzle(grid, recipe, lots);
        puzzle.route = mazepress::solve(puzzle.maze, puzzle.gates.start.cell, puzzle.gates.finish.cell);
        if (furnish(puzzle)) return puzzle;
        puzzle.pieces.clear();
        if (tried == most_tries) return puzzle;
    }
}

}  // namespace mazepress
