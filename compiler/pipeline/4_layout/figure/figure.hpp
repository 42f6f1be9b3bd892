#pragma once

#include "compiler/model/plan/plan.hpp"
#include "compiler/pipeline/4_layout/figure/gate_pictures.hpp"
#include "compiler/pipeline/4_layout/figure/gate_signs.hpp"
#include "compiler/pipeline/4_layout/figure/passages.hpp"
#include "compiler/pipeline/4_layout/figure/starting_line.hpp"
#include "core/art/tokens.hpp"

namespace mazepress {

/// Where and how large a maze was drawn.
struct Fit {
    Box box;  ///< The box of the walls' centre lines.
    double cell = 0;
    double wall = 0;
    double corridor = 0;              ///< The clear width of a passage.
    double least_emblem = unbounded;  ///< The width of the smallest shape on a key or a door.

    // Only for a maze in a scene:
    Size scene{};
    SharedPath route{};                 ///< On the page.
    std::size_t items_under_route = 0;  ///< How many of the page's items lie under a pencil's line.
};

/// A maze with what surrounds it: markers, labels, pictures and, on a key, the route.
class Figure {
public:
    Figure(Canvas& canvas, const Mount& mount, View view, Labelling labelling);

    /// The room that the labels need on each side, and above and below, on average.
    Size border() const;
    double label_width() const { return std::max(start_label_.width, finish_label_.width); }
    /// True if it has pictures, which make use of all the room that it is given.
    bool is_illustrated() const;
    /// The largest cell at which all of it fits in `area`.
    double largest_cell(Size area) const;

    /// Draws the maze in the middle of `room`, which must hold all of it.
    Fit draw(const Box& room, double cell, double wall);

private:
    bool shows(const Setting<bool>& sign, const Setting<PictureName>* picture, Label word) const;
    Size measure_border() const;
    void draw_route(Site& site, double corridor);
    std::vector<Keepout> draw_markers(const Placement& placement, double corridor);
    bool marks_start() const;
    bool label_centre(const Placement& placement, double wall);

    Canvas& canvas_;
    Mount mount_;
    View view_;
    Block start_label_;
    Block finish_label_;
    bool has_labels_ = false;
    bool start_is_labelled_ = false;  ///< A start with no gap has its label or its hero in its own cell.
    Size border_;
    std::optional<GatePictures> pictures_;
    std::optional<StartingLine> starts_;
};

/// Marks a maze's route on its finished page, as a highlighter pen would. `fit` is where it was drawn there.
void highlight_route(Page& page, const CarvedMaze& maze, const Fit& fit);

}  // namespace mazepress
