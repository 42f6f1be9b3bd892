#pragma once

#include <functional>
#include <vector>

#include "compiler/pipeline/4_layout/figure/figure.hpp"

namespace mazepress {

/// Above a puzzle, the word to spell, its picture or its clue.
class CueRow {
public:
    CueRow(Canvas& canvas, const Mount& mount, View view, double width);

    double height() const { return height_; }
    void draw(double left, double right, double top);

private:
    Canvas& canvas_;
    const LibraryPicture* picture_ = nullptr;
    Block text_;
    double height_ = 0;
};

/// Under a puzzle, a blank for each item to collect, or its list of questions. Under a key, the answer.
class AnswerRow {
public:
    AnswerRow(Canvas& canvas, const Mount& mount, View view, double width);

    double height() const;
    void draw(double left, double right, double top);

private:
    /// Some lines of the list of questions.
    struct Column {
        Size size;
        std::function<void(const Box&)> draw;
    };

    double over_the_answer() const { return small_print_.lines.empty() ? 0 : small_print_.leading() / 2; }
    void set_key(const Mount& mount, double width);
    void set_blanks(const Mount& mount, double width);
    Column column_of(const Phrase& lines, double points, double width);
    void set_questions(const Mount& mount, double width);
    void draw_questions(double left, double right, double top);
    void draw_blanks(double left, double right, double top);
    void draw_letter_boxes(double left, double right, double top);

    Canvas& canvas_;
    Block answer_;
    Block small_print_;  ///< Under a board's key.
    Block before_blanks_;
    bool is_label_above_ = false;
    std::vector<Column> columns_;
    double row_ = 0;  ///< The height of a row of blanks.
    int blanks_ = 0;
    int rows_ = 0;
    double pitch_ = 0;
    bool runs_from_the_right_ = false;
};

/// Under a puzzle, a box for the solver's time. It has no height unless it is wanted.
class TimeRow {
public:
    TimeRow(Canvas& canvas, bool is_wanted) : canvas_(canvas), is_wanted_(is_wanted) {}

    double height() const;
    void draw(double left, double right, double top);

private:
    Canvas& canvas_;
    bool is_wanted_;
};

}  // namespace mazepress
