#pragma once

#include "compiler/pipeline/4_layout/scene/free_room.hpp"
#include "compiler/pipeline/4_layout/scene/furnishing.hpp"
#include "compiler/pipeline/4_layout/scene/landform.hpp"
#include "compiler/pipeline/4_layout/scene/mood.hpp"

namespace mazepress {

/// What a scene says.
struct SceneText {
    Phrase title{};
    Phrase lines{};              ///< The sentence, the instructions and the rule.
    Picturing sought = nullptr;  ///< What the last line asks about. Its picture ends that line.
    Phrase number{};             ///< The number and the stars stand on a signboard.
    int stars = 0;
    bool has_time_box = false;
    std::string description{};  ///< What the picture shows, for a reader who cannot see it.
};

/// The title and the lines under it, which stand in the sky.
class SkyWords {
public:
    /// They start at the top of `room`, and are as near to `middle` as its sides allow.
    SkyWords(Canvas& canvas, const SceneText& text, const Box& room, double middle, double unit);

    /// The box of each line, and then that of any picture.
    const std::vector<Box>& boxes() const { return boxes_; }
    double bottom() const { return bottom_; }
    void write(Brush& brush, const Mood& mood) const;

private:
    Block title_;
    Block lines_;
    Picturing sought_;
    std::vector<Box> boxes_;
    double bottom_;
};

struct SignPlace {
    Box box{};
    bool stands = false;  ///< If not, it hangs in the sky.
};

/// A board on a post, with the maze's number and its stars.
class Signboard {
public:
    Signboard(Canvas& canvas, const SceneText& text, double unit);

    /// It is 0 each way if there is nothing to say.
    Size size() const;
    /// A free place on the surface of the `land`, on the far side of the slot's middle from `hero_x`.
    SignPlace place(const Box& slot, const Landform& land, double hero_x, const FreeRoom& room) const;
    /// Its posts reach down to the `ground`, if there is one.
    void paint(Brush& brush, const Box& box, const Landform* ground) const;

private:
    Block number_;
    int stars_;
    double unit_;
};

/// Where a word such as START goes.
struct TagPlace {
    Point at;
    double way =
        0;  ///< It is 1 if the tag starts at that point, -1 if it ends there, and 0 if that is its middle.
};

enum class RouteEnd { start, finish };

/// START is green, or white in black ink. FINISH is red, or black.
void paint_tag(Brush& brush, RouteEnd end, const TagPlace& place, const Box& within, double unit);

}  // namespace mazepress
