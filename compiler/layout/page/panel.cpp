#include "compiler/layout/page/panel.hpp"

#include "compiler/layout/canvas/phrases.hpp"

namespace mazepress {
namespace {

constexpr double side_text = 27;
constexpr double side_gap = 4;
constexpr double between_stacked = 1.4;

}  // namespace

Panel::Panel(Canvas& canvas, const CarvedMaze& maze, View view, bool labelled, const PanelText& text,
             Size slot)
    : canvas_(canvas),
      maze_(maze.plan),
      text_(text),
      figure_(canvas, maze, view, labelled),
      answer_(canvas, maze.plan, view, slot.width),
      extent_(maze.artwork.bounds.size()),
      slot_(slot) {
    set_text(false);
}

bool Panel::prefers_text_beside() {
    const double cell = largest_cell();
    const bool has_all_it_wants = maze_.cell && cell >= *maze_.cell - 1e-5;
    const bool wide = room().width - extent_.width * cell > canvas_.scaled(side_text + side_gap);
    if (text_.caption->empty() || has_all_it_wants || !wide || answer_.height() > 0) return false;
    set_text(true);
    const bool gains = largest_cell() >= 1.04 * cell &&
                       caption_.height() + note_.height() <= extent_.height * cell &&
                       figure_.sign_width() <= extent_.width * largest_cell();
    set_text(false);
    return gains;
}

void Panel::set_text(bool beside) {
    text_beside_ = beside;
    const double width = beside ? canvas_.scaled(side_text) : slot_.width;
    caption_ = canvas_.set(beside ? stacked(text_.caption) : text_.caption, style::caption, width);
    note_ = canvas_.set(beside ? stacked(text_.note) : text_.note, style::small, width);
}

double Panel::side_column() const {
    return text_beside_ ? canvas_.scaled(side_text + side_gap) : 0;
}

Size Panel::room() const {
    const double text_height =
        text_beside_ || caption_.lines.empty() ? 0 : caption_.height() + note_.height() + between_stacked;
    return {slot_.width - side_column() - 2 * figure_.border().width,
            slot_.height - text_height - answer_.height() - 2 * figure_.border().height};
}

Fit Panel::draw(const Box& slot, double cell, double wall) {
    const double height = extent_.height * cell + 2 * figure_.border().height;
    if (text_beside_) {
        // The maze stays in the middle of its slot, unless that leaves the text no room.
        const Box centred =
            Box::around(slot.centre(), {extent_.width * cell + 2 * figure_.border().width, height});
        const Box room = centred.moved({std::max(0.0, slot.left + side_column() - centred.left), 0});
        const double right = room.left - canvas_.scaled(side_gap);
        const double top = room.top + figure_.border().height;
        const double note_top = top + caption_.height();
        canvas_.write(std::move(caption_), slot.left, right, top, Align::right);
        canvas_.write(std::move(note_), slot.left, right, note_top, Align::right);
        return figure_.draw(room, cell, wall);
    }
    const double filled = caption_.height() + height + answer_.height() + note_.height();
    const double air = std::clamp((slot.height() - filled) / 4, 0.0, canvas_.scaled(1.5));
    const double top = slot.centre().y - filled / 2 - air;
    const Box room{slot.left, top + caption_.height() + air, slot.right,
                   top + caption_.height() + air + height};
    const double note_top = room.bottom + air + answer_.height();
    canvas_.write(std::move(caption_), slot.left, slot.right, top, Align::centre);
    const Fit fit = figure_.draw(room, cell, wall);
    answer_.draw(slot.left, slot.right, room.bottom + air);
    canvas_.write(std::move(note_), slot.left, slot.right, note_top, Align::centre);
    return fit;
}

}  // namespace mazepress
