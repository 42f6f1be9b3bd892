#include "compiler/pipeline/4_layout/figure/marks.hpp"

#include "compiler/readers/illustration/press_ink.hpp"

namespace mazepress {
namespace {

constexpr double least_item = 7 * point;
constexpr double largest_item = 26 * point;
constexpr double large_print_item = 1.7;  ///< Of the size of the text.
constexpr double clear_share = 0.86;
constexpr double mat_depth = 0.2;  ///< How much darker than a coloured ground a mat is.

double largest_mark_on(const Canvas& canvas) {
    return std::max(largest_item, large_print_item * canvas.font_size());
}

enum class MarkKind { questions, others };

/// Marks that share a size and a baseline.
class MarkSet {
public:
    MarkSet(Canvas& canvas, const Mount& mount, View view, MarkKind kind, double cell, double corridor)
        : canvas_(canvas), mount_(mount), view_(view), questions_(kind == MarkKind::questions) {
        for (const Mark& mark : mount.plate.marks) {
            if (mark.is_question != questions_ || (!mark.on_route && view == View::key)) continue;
            Block block = canvas.set_clipped({mark.text, mount.plate.written_at}, style::body, unbounded);
            lines_.emplace_back(mark.at, block.lines.empty() ? Line{} : std::move(block.lines.front()));
            body_ = body_.joined(lines_.back().second.ink);
            narrowest_ = std::min(narrowest_, mark.clear_radius);
        }
        // Each must fit in the circle that every shape of cell holds.
        corridor_ = corridor - (1 - 2 * narrowest_) * cell;
        for (const auto& [at, line] : lines_) {
            const double half_height =
                std::max(line.ink.bottom - body_.centre().y, body_.centre().y - line.ink.top);
            widest_reach_ = std::max(widest_reach_, length({line.ink.width() / 2, half_height}));
        }
    }

    double largest_size() const {
        return lines_.empty()
                   ? unbounded
                   : std::min(largest_mark_on(canvas_), clear_share * corridor_ / 2 / widest_reach_);
    }

    /// Draws the marks as large as they fit, but not much larger than `other_size`, the other set's size.
    void draw(const Placement& placement, double other_size) {
        constexpr double most_contrast = 1.35;
        if (largest_size() < least_item) return refuse(placement.scale);
        const double size = std::min(largest_size(), std::max(most_contrast * other_size, least_item));
        for (auto& [at, line] : lines_) {
            const Point centre = placement(at);
            if (!questions_ && view_ == View::key) {
                canvas_.disc(centre, std::min(0.96 * corridor_, 2.2 * widest_reach_ * size), white);
            }
            const Point origin = centre - Point{line.ink.centre().x, body_.centre().y} * size;
            canvas_.text(std::move(line), origin, size, black);
        }
    }

private:
    void refuse(double cell) const {
        if (view_ == View::key || !mount_.planned) return;
        const PlannedMaze& maze = *mount_.planned;
        const double lacking = (least_item - largest_size()) * 2 * widest_reach_ / clear_share;
        const double corridor_per_cell = mount_.plate.artwork.corridor - (1 - 2 * narrowest_);
        const double growth = 1.05 * (1 + lacking / corridor_per_cell / cell);
        const GridSpec& grid = maze.grid;
        const Size extent = grid.shape->extent(grid.size);
        const GridSize fitting = largest_grid(*grid.shape, {extent.width / growth, extent.height / growth});
        const std::string_view kind = maze.activity->name();
        canvas_.report(
            *maze.sheet, Concern::mark_size,
            {Severity::error, maze.sheet->maze.programme.at,
             "items-too-small"_msg(kind, std::max(largest_size(), 0.0) / point, cell, grid_phrase(fitting))});
    }

    Canvas& canvas_;
    const Mount& mount_;
    View view_;
    bool questions_;
    std::vector<std::pair<Point, Line>> lines_;
    Box body_;
    double narrowest_ = 0.5;
    double corridor_ = 0;
    double widest_reach_ = 0.5;
};

void draw_mats(Canvas& canvas, const Mount& mount, View view, const Placement& placement, double wall) {
    if (std::ranges::none_of(mount.plate.marks, &Mark::is_question)) return;
    const Floor floor(mount.plate.artwork, pens_for(mount.plate.artwork, placement.scale, wall));
    Path mats;
    for (const Mark& mark : mount.plate.marks) {
        if (!mark.is_question || (!mark.on_route && view == View::key)) continue;
        const Polyline edge = floor.mat(mark.at, mark.openings);
        mats.move_to(edge.front());
        for (const Point next : std::span(edge).subspan(1)) mats.extend_to(next);
    }
    canvas.add(Fill{{kept(std::move(mats)), placement},
                    mount.colours.maze ? mixed(*mount.colours.maze, black, mat_depth) : palest_grey});
}

void refuse_wrapped_marks(Canvas& canvas, const Mount& mount, View view) {
    if (view == View::key || !mount.planned) return;
    const Sheet& sheet = *mount.planned->sheet;
    canvas.report(sheet, Concern::mark_size,
                  {Severity::error, sheet.maze.programme.at, "stones-too-small"_msg});
}

}  // namespace

void draw_marks(Canvas& canvas, const Mount& mount, View view, const Placement& placement, double wall) {
    if (mount.plate.marks.empty()) return;
    const double corridor = mount.plate.artwork.corridor * placement.scale - wall;
    bool are_inscribed = false;
    const auto inscribed = canvas.apart([&] {
        are_inscribed =
            draw_inscribed_marks(canvas, mount, view, placement, corridor, largest_mark_on(canvas));
    });
    if (are_inscribed) {
        draw_mats(canvas, mount, view, placement, wall);
        for (const Item& item : inscribed->items) canvas.add(item);
        return;
    }
    if (mount.plate.wraps_marks) return refuse_wrapped_marks(canvas, mount, view);
    MarkSet questions(canvas, mount, view, MarkKind::questions, placement.scale, corridor);
    MarkSet others(canvas, mount, view, MarkKind::others, placement.scale, corridor);
    if (questions.largest_size() >= least_item) draw_mats(canvas, mount, view, placement, wall);
    questions.draw(placement, others.largest_size());
    others.draw(placement, questions.largest_size());
}

}  // namespace mazepress
