#pragma once

#include "compiler/model/plan/plan.hpp"
#include "compiler/pipeline/4_layout/canvas/canvas.hpp"
#include "compiler/pipeline/4_layout/figure/mount.hpp"
#include "compiler/pipeline/4_layout/figure/spot_finder.hpp"
#include "compiler/pipeline/4_layout/figure/tableau.hpp"

namespace mazepress {

/// The hero and the goal of one maze, with their arrows.
class GatePictures {
public:
    /// `labels` are the sizes of the words at the start and finish.
    GatePictures(Canvas& canvas, const Mount& mount, Size border, std::array<Size, 2> labels);

    /// The largest cell at which the maze and its pictures fit in `area`.
    double largest_cell(Size area) const;

    /// Returns where the maze is to stand, as near the middle of `room` as its pictures allow. Call it before
    /// draw().
    Placement place(const Box& room, double cell);

    /// Returns where the hero and the goal stand outside the maze, and adds them to what the site has.
    std::array<std::optional<Box>, 2> draw(Site& site, double wall) const;

    /// A start with no gap has its picture in its own cell, if that is large enough.
    bool hero_is_inside() const { return hero() && !tableau_.posts[0]; }

private:
    /// It is null where there are several starts, as a StartingLine draws the heroes of those.
    const Setting<PictureName>* hero() const {
        return mount_.plate.artwork.starts.empty() ? mount_.cast.hero : nullptr;
    }
    std::array<TableauGate, 2> gates(std::array<Size, 2> labels) const;
    void draw_picture(const Setting<PictureName>& name, const Box& box, double wall, Facing facing) const;

    Canvas& canvas_;
    Mount mount_;
    TableauSetter setter_;
    Tableau tableau_{};
    mutable std::vector<std::pair<Size, double>> known_cells_;
};

}  // namespace mazepress
