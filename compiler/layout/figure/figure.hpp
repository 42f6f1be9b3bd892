#pragma once

#include "compiler/layout/figure/gate_signs.hpp"
#include "compiler/plan/plan.hpp"

namespace mazepress {

/// Where and how large a maze was drawn.
struct Fit {
    Box box;  ///< Of the walls' centre lines.
    double cell = 0;
    double wall = 0;
    double corridor = 0;  ///< The clear width of a passage.
};

enum class View { puzzle, key };

/// A maze with what surrounds it: markers, labels and, on a key, the route.
class Figure {
public:
    Figure(Canvas& canvas, const CarvedMaze& maze, View view, bool labelled);

    /// The room that the surroundings need on each side, and above and below.
    Size border() const { return border_; }
    /// Of the wider label with its picture.
    double sign_width() const;

    /// Draws the maze in the middle of `room`, which must hold it and its border.
    Fit draw(const Box& room, double cell, double wall);

private:
    Size measure_border() const;
    Sign sign(Block label, const Setting<GatePicture>& picture) const;
    void draw_route(const Placement& placement, double corridor, const Box& room);
    void draw_markers(const Placement& placement, double corridor, bool with_start);
    bool picture_centre(const Placement& placement, double wall, Sign& start);
    bool label_centre(const Placement& placement, double wall);

    Canvas& canvas_;
    const CarvedMaze& maze_;
    View view_;
    Block start_label_;
    Block finish_label_;
    bool has_labels_ = false;
    Size border_;
    double picture_side_ = 0;
    std::vector<Box> stubs_;
};

/// The wall thickness that a sheet gives to cells of this size.
double wall_for(const PlannedMaze& maze, double cell);

}  // namespace mazepress
