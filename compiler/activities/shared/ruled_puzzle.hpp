#pragma once

#include <functional>

#include "compiler/model/activity/activity.hpp"

namespace mazepress {

/// An activity that makes its own mazes, each with one solution, which its solve() checks.
class OwnMaze : public Activity {
public:
    /// It always objects to a braid.
    OwnMaze(std::string_view name, MessageCode needs, Objections objections);

    bool suits(StoryPart part) const override { return part == StoryPart::outline; }

    bool is_choosy() const final { return true; }
    void report(nlohmann::ordered_json& maze) const override;
};

/// The grid and the seed of the example on a "How to play" page.
struct Miniature {
    GridSize size;
    std::string_view seed = "example";
};

/// A maze with a rule of play, which is printed above it and taught on a book's "How to play" page.
class RuledPuzzle : public OwnMaze {
public:
    RuledPuzzle(std::string_view name, Label rule, Miniature example, MessageCode needs,
                Objections objections = {})
        : OwnMaze(name, needs, std::move(objections)), rule_(rule), example_(example) {}

    Size set_aside(const PageShare& share) const override;
    std::optional<Plate> example() const override;

    void add_words(Plate& plate, const std::string& language) const override;

protected:
    /// How many pieces or loops a grid gets: one for every `cells_across` of its side, and more or fewer with
    /// the seed's twist, up to `most`.
    static int how_many(const Grid& grid, const Lots& lots, int cells_across, int most);

    /// Carves mazes with their plain routes until `furnish` makes a puzzle of one. After a few tries it gives
    /// up, and returns a maze with no pieces.
    static Puzzle furnished(const std::shared_ptr<const Grid>& grid, const Recipe& recipe, Lots& lots,
                            const std::function<bool(Puzzle&)>& furnish);

private:
    Label rule_;
    Miniature example_;
};

}  // namespace mazepress
