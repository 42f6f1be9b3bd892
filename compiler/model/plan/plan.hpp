#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/model/lock/matching.hpp"
#include "compiler/model/manifest/manifest.hpp"
#include "core/art/artwork.hpp"

namespace mazepress {

/// All that decides a Grid.
struct GridSpec {
    const Shape* shape = &rectangle;
    GridSize size;
    std::shared_ptr<const Outline> outline;  ///< Null for none. It always has its silhouette.
    bool operator==(const GridSpec&) const = default;

    bool is_smooth() const { return outline ? !outline->contours.empty() : shape->tiling != nullptr; }
};

/// True if a piece that an outline's maze leaves out is too small to matter. A smooth edge still draws it.
inline bool is_crumb(std::size_t lost_cells, std::size_t kept_cells, bool is_smooth) {
    return lost_cells < 4 || (is_smooth ? 8 : 50) * lost_cells < kept_cells;
}

/// The level that a maze is selected for.
struct Target {
    Position at;
    double aim = 0;     ///< In hundredths, like a Level.
    LevelRange window;  ///< A maze in here is taken at once.
    bool has_own_window = false;
    bool gives_way = false;  ///< Nobody asked for it, so the nearest level that can be had will do.

    // Only when the grid is sized for the level:
    int tries_on_first_size = 0;
    std::array<GridSize, 3> later_sizes{};
    LevelRange reach;

    bool sizes_grid() const { return tries_on_first_size > 0; }
};

/// The pictures and words that go with a maze.
struct Cast {
    const Setting<PictureName>* hero = nullptr;  ///< Null for none, as are the others.
    const Setting<PictureName>* goal = nullptr;
    const Setting<std::string>* title = nullptr;
    const Setting<std::string>* sentence = nullptr;
    std::span<const Setting<PictureName>> scenery{};
    const Prize* prize = nullptr;
};

/// One maze to make, with nothing left to inherit or derive.
struct PlannedMaze {
    std::size_t number = 0;          ///< As printed, from 1. Each pupil and each week may have their own.
    std::size_t running_number = 0;  ///< The same, but counted on through the weeks.
    const Sheet* sheet = nullptr;
    const Pupil* pupil = nullptr;
    std::string seed;
    GridSpec grid;
    Recipe recipe;
    std::optional<double> cell;  ///< The cell size, if the sheet fixes it.
    std::optional<double> wall;  ///< Likewise.
    double font_size = 0;        ///< In millimetres. The cells of a lesson grow with it.
    Position sized_at;           ///< The line to change for another size.
    std::optional<Target> target;
    ActivityPtr activity = plain_maze();
    std::string word;  ///< What `{word}` stands for in its title. It may be empty.
    std::string language;
    int rerolls = 0;
    bool rated = false;  ///< Its level is printed.
    Cast cast;
    ArtOptions art;
    Size set_aside;  ///< Of its nominal room, for its rule and its theme's pictures, words and frame.
    std::optional<double> usual_cell;  ///< Sizes the grid if nothing else does.
    std::size_t turn = 0;              ///< Among its batch's mazes, from 0.
    std::size_t place = 0;             ///< Among the whole pack's, from 0.
    /// What the `reroll` of its entry in `sheets` calls it, along with its pupil and its week.
    std::size_t reroll_number = 0;
    bool is_shared = false;              ///< Each pupil of its sheet has a copy.
    std::optional<std::size_t> copy_of;  ///< The place of the one that is carved, and has the key.
    const Story* story = nullptr;
    const Setting<FontChoice>* letter_font = nullptr;  ///< For an outline, or a hidden picture, that is text.
    const LockedMaze* locked = nullptr;
    Setting<Message> contradiction;  ///< Why it can no longer be the locked one, to follow "but".

    /// The pupil whose own maze it is. Null if it is shared, or no pupil's.
    const Pupil* owner() const { return is_shared ? nullptr : pupil; }
    /// True if not just any seed will do.
    bool makes_demands() const { return !locked && (target || activity->is_choosy()); }
};

/// The week_key() of the week within which the sheet's mazes and pages are numbered, so that editing one week
/// renumbers no other. Empty if it has no week, or is in a book that is numbered from cover to cover.
std::string week_that_numbers(const Sheet& sheet, const Pack& pack);

/// Consecutive mazes that start a fresh page and fill pages together.
struct Batch {
    const Sheet* sheet;
    const Pupil* pupil;
    std::size_t first;
    std::size_t count;
};

/// It points into its Manifest.
struct Plan {
    std::vector<PlannedMaze> mazes;
    std::vector<Batch> batches;
    Within unique_within = Within::pack;
    Within number_within = Within::pack;
    /// A small puzzle for each rule that the mazes have. Empty unless the pack has a "How to play" page.
    std::vector<Plate> examples;
    std::vector<Ambiguity> ambiguities;  ///< In which of a lock's mazes these are.

    /// Mazes with the same owner must differ.
    std::string_view owner_of(const PlannedMaze& maze) const {
        return maze.pupil && !maze.is_shared && unique_within == Within::pupil
                   ? std::string_view(maze.pupil->key)
                   : "";
    }
};

/// A maze made, solved and drawn. Its puzzle and its key both come from this.
struct CarvedMaze {
    PlannedMaze plan;  ///< With the seed and the grid that won.
    std::uint64_t fingerprint = 0;
    std::optional<Level> level;
    Plate plate{};
    const Pupil* displaced_by = nullptr;    ///< Another pupil, who had the maze that it would have been.
    std::size_t largest_lost_piece = 0;     ///< In cells, of an outline that came apart.
    bool is_rude = false;                   ///< As in its Marking.
    std::vector<std::uint64_t> rejected{};  ///< The fingerprints of those that `reroll` passed over.
};

}  // namespace mazepress
