#include "compiler/activities/quiz/board_size.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "compiler/foundation/typed/diagrams.hpp"
#include "compiler/foundation/typed/maths.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"
#include "core/network/network.hpp"

namespace mazepress {
namespace {

constexpr int fewest_boxes = 9;
// These are in ems.
constexpr double guessed_letter = 0.55;
constexpr double guessed_space = 0.3;
constexpr double guessed_line = 1.25;
constexpr double guessed_fraction = 2.2;
constexpr double widest_label = 6.5;

double guessed_width(const Maths& maths);

double guessed_width(const MathsPart& part) {
    using enum MathsPart::Kind;
    if (part.kind == space || part.kind == tie) return guessed_space;
    if (part.kind == gap) return 1;
    const double inside = std::max(guessed_width(part.over), guessed_width(part.under));
    if (part.kind == raised) return 0.7 * inside;
    return inside > 0 ? inside + guessed_letter
                      : guessed_letter * static_cast<double>(display_width(part.text));
}

double guessed_width(const Maths& maths) {
    double width = 0;
    for (const MathsPart& part : maths) width += guessed_width(part);
    return width;
}

/// The least size at which a picture is easy to read beside text of an em.
Size guessed_size(const Diagram& diagram, bool is_alone) {
    using enum Diagram::Kind;
    switch (diagram.kind) {
        case picture: return is_alone ? Size{4.2, 4.2} : Size{1.5, 1.5};
        case sign: return {1, 1};
        case die: return {2.6, 2.6};
        case coin: return {3, 3};
        case note: return {5.1, 3};
        case ten_frame: return {5, 2.2};
        case rows: return {7.5, 2.4};
        case clock: return {6.2, 6.2};
        case pie:
        case bar:
        case shape: return {4, 3.4};
        default: return {8, 5.6};
    }
}

void take_in(Bulk& bulk, std::string_view text) {
    const Pictured pictured = read_diagrams(text);
    double area = 0;
    for (const Diagram& diagram : pictured.diagrams) {
        const Size size = guessed_size(diagram, pictured.diagrams.size() == 1);
        bulk.picture = {std::max(bulk.picture.width, size.width), std::max(bulk.picture.height, size.height)};
        area += size.width * size.height;
    }
    bulk.picture_area = std::max(bulk.picture_area, area);
    const Maths maths = read_maths(single_spaced(pictured.above + ' ' + pictured.below));
    double run = 0;
    for (const MathsPart& part : maths) {
        run = part.kind == MathsPart::Kind::space ? 0 : run + guessed_width(part);
        bulk.unbroken = std::max(bulk.unbroken, run);
        bulk.line =
            std::max(bulk.line, part.kind == MathsPart::Kind::fraction ? guessed_fraction : guessed_line);
    }
    bulk.whole = std::max(bulk.whole, guessed_width(maths));
}

/// In ems. It is huge if the width is too little.
double guessed_height(const Bulk& bulk, double width) {
    constexpr double longest_unbroken = 9;
    constexpr double slack_in_wrapping = 1.15;
    if (width < std::max(std::min(bulk.unbroken, longest_unbroken), bulk.picture.width)) return 1e6;
    const double lines = bulk.whole <= width ? 1 : std::ceil(slack_in_wrapping * bulk.whole / width);
    const bool has_a_heap = bulk.picture_area > 1.01 * bulk.picture.width * bulk.picture.height;
    return lines * bulk.line +
           std::max(bulk.picture.height, has_a_heap ? slack_in_wrapping * bulk.picture_area / width : 0);
}

bool would_fit(int points, GridSize grid, const BoardBulk& bulk, Size room) {
    // Labels are a little smaller than questions. These two are in millimetres.
    constexpr double round_a_label = 8;
    constexpr double inside_a_box = 4;
    const double em = points * point;
    const double label_width = std::max(
        {bulk.labels.unbroken, std::min(bulk.labels.whole, widest_label), bulk.labels.picture.width, 1.5});
    const Size gap{0.9 * em * label_width + round_a_label,
                   0.9 * em * std::max(guessed_height(bulk.labels, label_width), 1.5) + round_a_label};
    const Size box{(room.width - (grid.columns - 1) * gap.width) / grid.columns - inside_a_box,
                   (room.height - (grid.rows - 1) * gap.height) / grid.rows - inside_a_box};
    return em * std::max(guessed_height(bulk.questions, box.width / em), 2.0) <= box.height;
}

struct BoardGrid {
    GridSize size;
    int points;  ///< About how large its text would be.
};

/// True if its boxes would be so long and low that the paths between them were hard to follow.
bool is_squat(GridSize grid, Size room) {
    constexpr double most_aspect = 1.7;
    return grid.rows > 3 && room.width / grid.columns > most_aspect * room.height / grid.rows;
}

/// The grid with this many boxes, or a few more, in which the text would be largest.
BoardGrid best_board_grid(int boxes, const BoardBulk& bulk, Size room) {
    constexpr int large_enough = 15;
    BoardGrid best{{}, 0};
    std::tuple<bool, int, double> best_merit;
    for (int columns = 3; columns <= most_network_columns; ++columns) {
        const GridSize grid{columns, std::max(3, (boxes + columns - 1) / columns)};
        if (grid.rows > most_network_rows) continue;
        int points = large_enough;
        while (points > 1 && !would_fit(points, grid, bulk, room)) --points;
        // Of grids that are as easy to read, the one with the squarest boxes and the fewest to spare wins.
        const double aspect = room.width / grid.columns / (room.height / grid.rows);
        const int spare = grid.columns * grid.rows - boxes;
        const std::tuple merit(spare <= std::max(2, boxes / 6), points,
                               -std::max(aspect, 1 / aspect) - 0.1 * spare);
        if (best.points > 0 && merit <= best_merit) continue;
        best = {grid, points};
        best_merit = merit;
    }
    return best;
}

}  // namespace

BoardBulk bulk_of(const Questions& questions) {
    BoardBulk bulk;
    for (const Question& question : questions) {
        take_in(bulk.questions, question.text);
        take_in(bulk.labels, question.answer);
        for (const std::string& wrong : question.wrong) take_in(bulk.labels, wrong);
    }
    return bulk;
}

int least_boxes_for(int steps) {
    return std::max(fewest_boxes, 2 * steps);
}

GridSize grid_for_steps(int steps, const BoardWants& wants) {
    // A short route is hard to hide without two boxes more.
    constexpr int long_route = 10;
    const int ample = 2 * steps + (steps < long_route ? 2 : 0);
    return best_board_grid(std::max(least_boxes_for(steps), std::min(ample, wants.most_boxes)), wants.bulk,
                           wants.room)
        .size;
}

GridSize grid_for_age(int age, bool shares_its_page, const BoardWants& wants) {
    constexpr int age_of_a_reader = 6;
    constexpr int age_of_a_fluent_reader = 8;
    // These two are in points.
    const int easy_to_read = (age < age_of_a_fluent_reader ? 14 : 12) - (shares_its_page ? 2 : 0);
    constexpr int hard_to_read = 8;
    std::vector<int> counts{12};
    if (age >= age_of_a_reader) counts.insert(counts.begin(), {16, 15});
    if (age >= age_of_a_fluent_reader) counts.insert(counts.begin(), 20);
    BoardGrid grid{};
    for (const int boxes : counts) {
        grid = best_board_grid(std::clamp(wants.most_boxes, fewest_boxes, boxes), wants.bulk, wants.room);
        if (grid.points >= easy_to_read && !is_squat(grid.size, wants.room)) break;
    }
    // The smallest grid has very few routes, and does nothing for one square picture, such as a clock.
    const Bulk& asked = wants.bulk.questions;
    const bool is_square =
        asked.whole == 0 && asked.picture_area <= asked.picture.height * asked.picture.height;
    if (grid.points >= hard_to_read || (is_square && shares_its_page)) return grid.size;
    return best_board_grid(fewest_boxes, wants.bulk, wants.room).size;
}

}  // namespace mazepress
