#pragma once

#include "compiler/layout/figure/marks.hpp"

namespace mazepress {

struct PanelText {
    Phrase caption{};
    Phrase note{};
};

/// One maze in its share of a page, with a caption above and a note below, or both beside it.
class Panel {
public:
    Panel(Canvas& canvas, const CarvedMaze& maze, View view, bool labelled, const PanelText& text, Size slot);

    /// True if the slot is so wide and low that the maze would be larger with its text beside it.
    bool prefers_text_beside();
    void set_text(bool beside);

    /// What the maze itself may fill.
    Size room() const;
    /// The cell size that fills it, but for `spared` of its height.
    double largest_cell(double spared = 0) const {
        return scale_to_fit(extent_, {room().width, room().height - spared});
    }
    double spare_height(double cell) const { return room().height - extent_.height * cell; }

    Fit draw(const Box& slot, double cell, double wall);

private:
    double side_column() const;

    Canvas& canvas_;
    const PlannedMaze& maze_;
    const PanelText& text_;
    Figure figure_;
    AnswerRow answer_;
    Size extent_;
    Size slot_;
    Block caption_;
    Block note_;
    bool text_beside_ = false;
};

}  // namespace mazepress
