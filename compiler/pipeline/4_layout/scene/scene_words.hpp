#pragma once

#include "compiler/pipeline/4_layout/scene/mood.hpp"

namespace mazepress {

/// What a scene says.
struct SceneText {
    Phrase title{};
    Phrase lines{};   ///< The sentence, the instructions and the rule.
    Phrase number{};  ///< The number and the stars stand on a signboard.
    int stars = 0;
    bool has_time_box = false;
    std::string description{};  ///< What the picture shows, for a reader who cannot see it.
};

/// The title and the lines under it, which stand in the sky.
class SkyWords {
public:
    /// They start at the top of `room`, and are as near to `middle` as its sides allow.
    SkyWords(Canvas& canvas, const SceneText& text, const Box& room, double middle, double unit);

    /// The box of each line.
    const std::vector<Box>& boxes() const { return boxes_; }
    double bottom() const { return bottom_; }
    void write(Brush& brush, const Mood& mood) const;

private:
    Block title_;
    Block lines_;
    std::vector<Box> boxes_;
    double bottom_;
};

/// A board on a post, with the maze's number and its stars.
class Signboard {
public:
    Signboard(Canvas& canvas, const SceneText& text, double unit);

    /// It is 0 each way if there is nothing to say.
    Size size() const;
    void paint(Brush& brush, const Mood& mood, const Box& box) const;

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

void paint_tag(Brush& brush, const Phrase& word, const TagPlace& place, const Box& within, double unit);

}  // namespace mazepress
