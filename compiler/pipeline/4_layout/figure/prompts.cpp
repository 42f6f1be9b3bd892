#include "compiler/pipeline/4_layout/figure/prompts.hpp"

#include <fmt/format.h>

#include "compiler/foundation/unicode/unicode.hpp"

namespace mazepress {
namespace {

constexpr double blank_row = 10;
constexpr double blank_gap = 2.5;
constexpr double round_a_cue = 2;
constexpr double between_question_columns = 8;
constexpr Style answer_style{12, 8, Weight::bold, black};
constexpr double word_to_clue = 1.5;
constexpr double least_cue_points = 11;
constexpr double most_blank_growth = 1.2;
constexpr double least_blank = 6;
constexpr double blank_for_a_letter = 3;
constexpr double least_width_for_two_columns = 120;

/// Type is in points, and a picture's side in millimetres.
struct PromptSizes {
    double clue;
    double question;
    double picture;
};

PromptSizes sizes_for(const Mount& mount) {
    return mount.has_page_to_itself ? PromptSizes{15, 11, 24} : PromptSizes{10, 9, 14};
}

/// Blanks grow only a little with large print, which is for the puzzle first.
double for_a_hand(const Canvas& canvas, double millimetres) {
    return std::min(canvas.scaled(millimetres), most_blank_growth * millimetres);
}

}  // namespace

CueRow::CueRow(Canvas& canvas, const Mount& mount, View view, double width) : canvas_(canvas) {
    if (view == View::key || !mount.plate.prompts.cue) return;
    const Cue& cue = *mount.plate.prompts.cue;

    const double size = (cue.is_the_word ? word_to_clue : 1) * sizes_for(mount).clue *
                        std::min(1.0, most_type_growth / canvas.scaled(1));
    picture_ = cue.picture;
    if (!cue.picture)
        text_ =
            canvas.set(cue.text, {std::max(size, least_cue_points), least_cue_points, Weight::regular, black},
                       width - 6 * round_a_cue);

    height_ = (cue.picture ? sizes_for(mount).picture : text_.height()) + 2 * round_a_cue;
}

void CueRow::draw(double left, double right, double top) {
    if (height_ == 0) return;
    const Point centre{(left + right) / 2, top + height_ / 2};
    const double inside = height_ - 2 * round_a_cue;
    const Box frame =
        Box::around(centre, {(picture_ ? inside : text_.width) + 5 * round_a_cue, inside + round_a_cue});
    const Polyline corners = corners_of(frame);
    for (std::size_t side = 0; side < 4; ++side)
        canvas_.line(corners[side], corners[(side + 1) % 4], thinnest_line, quiet_grey, Ends::round);
    if (!picture_) return canvas_.write(std::move(text_), left, right, top + round_a_cue, Align::centre);
    canvas_.illustrate(canvas_.picture_of({.from_library = picture_}, unbounded, inside),
                       Box::around(centre, {inside, inside}).grown(-0.5));
}

AnswerRow::AnswerRow(Canvas& canvas, const Mount& mount, View view, double width) : canvas_(canvas) {
    if (view == View::key) {
        answer_ = canvas.set({mount.plate.solution.caption, mount.plate.written_at}, answer_style, width);
        return;
    }
    set_questions(mount, width);
    const Items& items = mount.plate.prompts.to_write;
    if (items.empty()) return;
    std::size_t longest = 1;
    for (const std::string& item : items) longest = std::max(longest, count_characters(item));
    runs_from_the_right_ = direction_of(mount.plate.solution.caption) == Direction::right_to_left;
    blanks_ = static_cast<int>(items.size());
    const double row = width - (runs_from_the_right_ ? 4 * blank_gap : 0);
    pitch_ = std::min(
        row, for_a_hand(canvas, blank_gap + least_blank + blank_for_a_letter * static_cast<double>(longest)));
    const int per_row = std::max(1, static_cast<int>(row / pitch_));
    rows_ = (blanks_ + per_row - 1) / per_row;
}

/// The questions are set in two columns, if that takes less of the page.
void AnswerRow::set_questions(const Mount& mount, double width) {
    const std::size_t count = mount.plate.prompts.questions.size();
    const double size = sizes_for(mount).question;
    const auto set = [&](std::size_t first, std::size_t end, double room) {
        Phrase lines{"", mount.plate.written_at};
        for (std::size_t index = first; index < end; ++index)
            lines.value += fmt::format("{}{}. {}", index > first ? "\n" : "", index + 1,
                                       mount.plate.prompts.questions[index]);
        return canvas_.set(lines, {size, size, Weight::regular, black, {.even = false}}, room);
    };
    if (count == 0) return;
    columns_ = {set(0, count, width)};
    if (width < canvas_.scaled(least_width_for_two_columns)) return;
    const double half = (width - between_question_columns) / 2;
    std::vector two{set(0, (count + 1) / 2, half), set((count + 1) / 2, count, half)};
    if (std::max(two[0].height(), two[1].height()) < columns_[0].height()) columns_ = std::move(two);
}

double AnswerRow::height() const {
    double questions = 0;
    for (const Block& column : columns_) questions = std::max(questions, column.height() + round_a_cue);
    return answer_.height() + questions + (rows_ > 0 ? for_a_hand(canvas_, rows_ * blank_row + 2) : 0);
}

void AnswerRow::draw(double left, double right, double top) {
    canvas_.write(std::move(answer_), left, right, top, Align::centre);
    draw_questions(left, right, top + round_a_cue);
    draw_blanks(left, right, top);
}

void AnswerRow::draw_questions(double left, double right, double top) {
    double width = -between_question_columns;
    for (const Block& column : columns_) width += column.width + between_question_columns;
    if (canvas_.leading_side() == Align::right) std::ranges::reverse(columns_);
    double x = (left + right - width) / 2;
    for (Block& column : columns_) {
        const double start = std::exchange(x, x + column.width + between_question_columns);
        canvas_.write(std::move(column), start, x - between_question_columns, top, canvas_.leading_side());
    }
}

/// An arrow shows where a word that runs from the right begins.
void AnswerRow::draw_blanks(double left, double right, double top) {
    for (int row = 0; row < rows_; ++row) {
        const int count = (blanks_ + rows_ - 1 - row) / rows_;
        const double y = top + for_a_hand(canvas_, (row + 1) * blank_row);
        for (int blank = 0; blank < count; ++blank) {
            const double centre = (left + right) / 2 + (blank - (count - 1) / 2.0) * pitch_;
            const double half = std::max(pitch_ - canvas_.scaled(blank_gap), pitch_ / 2) / 2;
            canvas_.rule({centre - half, y}, {centre + half, y}, quiet_grey);
        }
        if (row > 0 || !runs_from_the_right_) continue;
        constexpr double arrow_line = 0.45;
        const Point tip{(left + right + count * pitch_) / 2 + 0.5, y - blank_gap};
        for (const Point tail : {Point{1.4, -1.2}, Point{4, 0}, Point{1.4, 1.2}})
            canvas_.line(tip, tip + tail, arrow_line, black, Ends::round);
    }
}

double TimeRow::height() const {
    constexpr double usual_height = 10;
    return is_wanted_ ? canvas_.scaled(usual_height) : 0;
}

void TimeRow::draw(double left, double right, double top) {
    constexpr double box_width = 28;
    if (!is_wanted_) return;
    const Box row{left, top, right, top + height()};
    const Block label =
        canvas_.set_clipped(canvas_.pack().word(label::time), style::field, 0.4 * row.width());
    const double gap = canvas_.scaled(2);
    const double width = std::min(canvas_.scaled(box_width), row.width() / 2);
    const Box both = Box::around(row.centre(), {label.width + gap + width, 0.7 * row.height()});
    const double start = canvas_.leading_side() == Align::left ? both.right - width : both.left;
    canvas_.stroke(box_path({start, both.top, start + width, both.bottom}, 1.5), {}, thinnest_line,
                   quiet_grey);
    canvas_.write(label, both.left, both.right, both.centre().y - label.height() / 2, canvas_.leading_side());
}

}  // namespace mazepress
