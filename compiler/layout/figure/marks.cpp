#include "compiler/layout/figure/marks.hpp"

#include <fmt/format.h>

#include "compiler/unicode/unicode.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

constexpr double largest_item = 26 * point;
constexpr double clear_share = 0.86;
constexpr double blank_row = 10;
constexpr double blank_gap = 2.5;
constexpr Style answer_style{12, 8, Weight::bold, black};

/// Blanks grow only a little with large print, which is for the puzzle first.
double for_a_hand(const Canvas& canvas, double millimetres) {
    return std::min(canvas.scaled(millimetres), 1.2 * millimetres);
}

}  // namespace

void draw_marks(Canvas& canvas, const CarvedMaze& maze, View view, const Placement& placement,
                double corridor) {
    if (maze.marks.empty()) return;
    const Description& puzzle = maze.plan.kind->describe();
    std::vector<Line> lines;
    Box body;
    double narrowest = 0.5;
    for (const Mark& mark : maze.marks) {
        if (view == View::key && !mark.on_route) break;
        Block block = canvas.set_clipped({mark.text, puzzle.answer.at}, style::body, unbounded);
        lines.push_back(block.lines.empty() ? Line{} : std::move(block.lines.front()));
        body = body.joined(lines.back().ink);
        narrowest = std::min(narrowest, mark.clear_radius);
    }
    // They share a baseline, and each must fit in the circle that every shape of cell holds.
    corridor -= (1 - 2 * narrowest) * placement.scale;
    double widest_reach = 0.5;
    for (const Line& line : lines) {
        const double half_height =
            std::max(line.ink.bottom - body.centre().y, body.centre().y - line.ink.top);
        widest_reach = std::max(widest_reach, length({line.ink.width() / 2, half_height}));
    }
    const double size = std::min(largest_item, clear_share * corridor / 2 / widest_reach);
    if (const double least = 7 * point; size < least) {
        if (view == View::key) return;
        const double lacking = (least - size) * 2 * widest_reach / clear_share;
        const double corridor_per_cell = maze.artwork.corridor - (1 - 2 * narrowest);
        const double growth = 1.05 * (1 + lacking / corridor_per_cell / placement.scale);
        const GridSpec& grid = maze.plan.grid;
        const Size extent = grid.shape->extent(grid.size);
        const GridSize fitting = largest_grid(*grid.shape, {extent.width / growth, extent.height / growth});
        return canvas.report(
            *maze.plan.sheet, Topic::mark_size,
            {Severity::error, maze.plan.sheet->maze.kinds.at,
             fmt::format(
                 "the {}'s items would be {} pt in cells of {} mm, and under 7 pt is too small to read",
                 puzzle.name, decimal(std::max(size, 0.0) / point, 1), decimal(placement.scale)),
             fmt::format("use shorter items, or larger cells: there is room for {}", describe(fitting))});
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Point centre = placement(maze.marks[index].at);
        if (view == View::key) {
            canvas.disc(centre, std::min(0.96 * corridor, 2.2 * widest_reach * size), white);
        }
        const Point origin = centre - Point{lines[index].ink.centre().x, body.centre().y} * size;
        canvas.text(std::move(lines[index]), origin, size, black);
    }
}

AnswerRow::AnswerRow(Canvas& canvas, const PlannedMaze& maze, View view, double width) : canvas_(canvas) {
    const Description& puzzle = maze.kind->describe();
    if (view == View::key) {
        const LibraryPicture* revealed =
            puzzle.secret.empty() || puzzle.secret_is_text ? nullptr : picture_called(puzzle.secret);
        answer_ = canvas.set(revealed ? Phrase{noun_in(maze.language, *revealed)} : puzzle.answer,
                             answer_style, width);
    }
    if (view == View::key || puzzle.items.empty()) return;
    std::size_t longest = 1;
    for (const std::string& item : puzzle.items) longest = std::max(longest, count_characters(item));
    blanks_ = static_cast<int>(puzzle.items.size());
    pitch_ = std::min(width, for_a_hand(canvas, blank_gap + 6 + 3 * static_cast<double>(longest)));
    const int per_row = std::max(1, static_cast<int>(width / pitch_));
    rows_ = (blanks_ + per_row - 1) / per_row;
}

double AnswerRow::height() const {
    return answer_.height() + (rows_ > 0 ? for_a_hand(canvas_, rows_ * blank_row + 2) : 0);
}

void AnswerRow::draw(double left, double right, double top) {
    canvas_.write(std::move(answer_), left, right, top, Align::centre);
    for (int row = 0; row < rows_; ++row) {
        const int count = (blanks_ + rows_ - 1 - row) / rows_;
        const double y = top + for_a_hand(canvas_, (row + 1) * blank_row);
        for (int blank = 0; blank < count; ++blank) {
            const double centre = (left + right) / 2 + (blank - (count - 1) / 2.0) * pitch_;
            const double half = std::max(pitch_ - canvas_.scaled(blank_gap), pitch_ / 2) / 2;
            canvas_.rule({centre - half, y}, {centre + half, y}, quiet_grey);
        }
    }
}

}  // namespace mazepress
