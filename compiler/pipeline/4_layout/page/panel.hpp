#pragma once

#include <memory>

#include "compiler/pipeline/4_layout/figure/figure.hpp"
#include "compiler/pipeline/4_layout/figure/passages.hpp"
#include "compiler/pipeline/4_layout/figure/prompts.hpp"

namespace mazepress {

struct PanelText {
    Phrase caption{};
    Phrase subcaption{};  ///< A story's sentence, and a puzzle's rule.
    Phrase note{};
    bool note_is_above = false;  ///< Above, nobody takes it for the next maze's. A stamp goes below.
    int stars = 0;
    bool has_time_box = false;
    Style small = style::small;  ///< The style of the note.
    std::string description{};   ///< What the figure shows, for a reader who cannot see it.
};

enum class TextPlace { above, beside };

/// One maze in its share of a page, with a heading above and a note below, or both beside it.
class Panel {
public:
    Panel(Canvas& canvas, const CarvedMaze& maze, View view, Labelling labelling, const PanelText& text,
          Size slot);

    /// True if the slot is so wide and low that the maze would be larger with its text beside it.
    bool prefers_text_beside();
    void set_text(TextPlace place, const Style& caption = style::caption);

    double caption_size() const { return caption_.size; }
    double heading_height() const {
        return caption_.height() + star_row() + subcaption_.height() +
               (text_.note_is_above ? note_.height() : 0);
    }
    /// Makes the heading at least this deep, so that the mazes of a row start level.
    void deepen_heading(double height) { least_heading_ = height; }

    /// What the maze itself may fill, if it has no pictures.
    Size room() const;
    /// The cell size that fills the slot, but for `spared` of its height.
    double largest_cell(double spared = 0) const {
        return figure_->largest_cell({area().width, area().height - spared});
    }
    /// The height that the slot does not need. A maze with pictures uses all but `wanted`.
    double spare_height(double cell, double wanted) const;
    /// The height of all that it draws. A maze with pictures uses all of `most`.
    double height(double cell, double most) const;

    /// Draws from the top of `slot`, which is as high as its row's tallest panel.
    Fit draw(const Box& slot, double cell, double wall);

private:
    /// Stars stand beside the caption, or under one that is too wide for that.
    double star_row() const;
    double side_column() const;
    double text_height() const;
    Size area() const;
    Fit draw_figure(const Box& room, double cell, double wall);
    Fit draw_with_text_beside(const Box& slot, double cell, double wall);

    Canvas& canvas_;
    Mount mount_;
    std::optional<double> fixed_cell_;
    const PanelText& text_;

    std::unique_ptr<Figure> figure_;
    CueRow cue_;
    AnswerRow answer_;
    TimeRow time_;
    Size extent_;
    Size slot_;
    Block caption_;
    Block subcaption_;
    Block note_;
    double least_heading_ = 0;
    bool text_beside_ = false;
};

}  // namespace mazepress
