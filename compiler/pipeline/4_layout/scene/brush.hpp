#pragma once

#include "compiler/pipeline/4_layout/canvas/canvas.hpp"
#include "compiler/pipeline/4_layout/canvas/shapes.hpp"
#include "compiler/readers/illustration/inking.hpp"
#include "core/arithmetic/random.hpp"

namespace mazepress {

/// What a part of a scene becomes in black ink.
enum class InBlack { nothing, line, paper, tint };

/// The width of a scene's finest lines, in millimetres.
inline constexpr double fine_pen = 0.32;

inline Colour darker(const Colour& colour, double share) {
    return mixed(colour, mixed(sepia, {0.1, 0.1, 0.3}, 0.4), share);
}
inline Colour lighter(const Colour& colour, double share) {
    return mixed(colour, white, share);
}

/// Paints one scene, in colour or in black ink. Each call says what its part is in both.
class Brush {
public:
    Brush(Canvas& canvas, std::uint64_t seed);

    Canvas& canvas() const { return canvas_; }
    bool is_in_colour() const { return canvas_.inking() == Inking::colour; }
    /// The colour that is printed for this one.
    Colour ink(const Colour& colour, InBlack in_black) const;

    double between(double least, double most);
    bool one_in(std::size_t chances) { return random_.below(chances) == 0; }
    template <class List>
    const auto& pick(const List& list) {
        return list[random_.below(list.size())];
    }
    template <class Item>
    void shuffle(std::vector<Item>& items) {
        random_.shuffle(items);
    }

    /// These draw nothing for a null or empty path.
    void fill(const SharedPath& path, const Colour& colour, InBlack in_black, Point shift = {});
    void stroke(const SharedPath& path, double width, const Colour& colour, InBlack in_black,
                Point shift = {}, Ends ends = Ends::round);
    /// A flat shape, which in black ink is white with a line round the outside of all its pieces.
    void shape(const Path& path, const Colour& colour);
    /// The same, with a darker line round it in colour too.
    void outlined(const Path& path, const Colour& colour);
    /// A patch of light or shade, which black ink leaves out.
    void wash(const Path& path, const Colour& colour) { fill(snapped(path), colour, InBlack::nothing); }
    void line(const Path& path, double width, const Colour& colour);

    /// What `paint` paints shows only inside the area.
    void within(const Area& area, const std::function<void()>& paint);

    /// The picture as it is drawn here when its longer side is this long.
    const Illustration& art_of(const Setting<PictureName>& name, double side) const {
        return canvas_.scene_picture_of(*name, side, pose_);
    }
    /// From now on, a picture of few pixels is drawn as large as any other.
    void let_pictures_blur() { may_blur_ = true; }
    /// The size of the picture when it is as large as fits in `room`, and stays sharp.
    Size size_in(const Setting<PictureName>& name, Size room) const;
    /// Draws the picture as large as fits in the middle of the box.
    void picture(const Setting<PictureName>& name, const Box& box, Facing facing = Facing::neither);
    Facing any_way() { return one_in(2) ? Facing::left : Facing::right; }

private:
    Canvas& canvas_;
    Colour tint_;
    bool may_blur_ = false;
    Random random_;
    std::size_t pose_;  ///< That of every character in this scene.
};

/// The box of something of this size that stands with the middle of its base at `feet`.
inline Box standing_at(Point feet, Size size) {
    return Box::around({feet.x, feet.y - size.height / 2}, size);
}

}  // namespace mazepress
