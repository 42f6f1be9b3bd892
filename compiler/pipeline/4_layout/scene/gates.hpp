#pragma once

#include "compiler/pipeline/4_layout/figure/stands.hpp"
#include "compiler/pipeline/4_layout/scene/inhabitants.hpp"
#include "compiler/pipeline/4_layout/scene/materials.hpp"
#include "compiler/pipeline/4_layout/scene/scene_words.hpp"

namespace mazepress {

/// The stretch of sky that the picture at the top of a maze needs, so that the words can keep out of it.
/// It has no width if that picture stands under the words.
Box sky_for_top_gate(const CarvedMaze& maze, const Box& slot, double unit);

/// The two ends of a maze in a scene: the lanes that lead there, the hero, the goal and the arrow.
class SceneGates {
public:
    struct Site {
        Box slot;
        const Landform& land;
        std::span<const Box> words;
        double unit;
        double lane;  ///< The width of a lane.
        Box home;     ///< The clearing at the lower end.
    };

    /// `starts` and `finish` are the gaps on the page.
    SceneGates(Brush& brush, const CarvedMaze& maze, const Site& site, const std::vector<Gap>& starts,
               const Gap& finish);

    const Approaches& approaches() const { return approaches_; }
    void take_room(FreeRoom& room) const;
    /// The box of what stands at the top, which has no size if nothing does.
    const Box& top() const { return top_; }
    bool stands_on_the_left() const { return top_.centre().x < site_.slot.centre().x; }
    void paint(const Mood& mood) const;

private:
    /// How tall a picture can be that stands at this level, between the sides of `span`.
    double headroom(const Box& span, double feet) const;
    /// The part of the span that is over land, or of that which is clear of the words if a larger picture can
    /// stand there.
    Box roomiest(Box span, double feet) const;
    /// Returns where the lane meets the surface.
    Point lead_to_horizon(const Gap& gap);
    void lead_home(const Gap& gap);
    void stand_hero_beside(Point mouth);
    void stand_goal_over(Point mouth);
    void stand_in_line(const std::vector<Point>& mouths);
    void stand_at_home(Picturing picture, const Gap& gap, bool is_hero);
    bool has_labels() const;
    void paint_labels() const;

    Brush& brush_;
    const PlannedMaze& maze_;
    Site site_;
    Approaches approaches_;
    std::vector<Placed> placed_;
    std::vector<Box> lanes_;
    std::vector<Point> letters_;  ///< Where each of several starts has its letter.
    std::optional<Arrow> arrow_;
    Box top_;
    std::array<TagPlace, 2> labels_{};  ///< Where START and FINISH go.
};

}  // namespace mazepress
