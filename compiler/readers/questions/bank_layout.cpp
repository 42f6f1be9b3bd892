#include "compiler/readers/questions/bank_layout.hpp"

#include <algorithm>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/values/meaning.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/questions/headings.hpp"

namespace mazepress {
namespace {

using Places = std::vector<std::size_t>;

/// Fewer rows than this may fall into any pattern by chance.
constexpr std::size_t rows_for_a_pattern = 3;

Message cells_in_words(const CsvRow& row, const Places& columns) {
    constexpr std::size_t most_named = 12;
    Names cells;
    for (const std::size_t column : columns) {
        if (cells.size() < most_named) cells.push_back(cell_of(row, column));
    }
    return "some-cells"_msg(cells, columns.size() > most_named);
}

/// True if each filled cell of the column is a label, such as B or 2, of one of that many options.
bool names_options(const Table& table, std::size_t column, std::size_t options) {
    return options > 1 && std::ranges::all_of(table.rows, [&](const CsvRow& row) {
               const std::string_view cell = cell_of(row, column);
               return cell.empty() || option_labelled(cell).value_or(options) < options;
           });
}

/// Kahoot, Blooket and Quizizz each have a heading that nobody else writes.
bool is_of_a_numbering_template(const std::string& heading) {
    return std::ranges::any_of(
        Names{"chooseatleastone", "onlyincludeanswer", "timeinseconds", "answernumber"},
        [&](std::string_view sign) { return has_part(bare_letters(heading), sign); });
}

class HeaderReader {
public:
    explicit HeaderReader(const Table& table)
        : table_(table), header_(*table.header), columns_(columns_headed(header_)) {}

    BankLayout read(Diagnostics& diagnostics) && {
        using enum BankColumn;
        const bool says_question = !all_of_kinds({question}).empty();
        BankLayout layout{.wrong = all_of_kinds({wrong}),
                          .options = find_options(),
                          .type = take_one({type}),
                          .numbers_options = std::ranges::any_of(header_.cells, is_of_a_numbering_template)};
        if (const Places pictures = all_of_kinds({picture}); !pictures.empty())
            layout.picture = pictures.front();
        const bool says_answer = !all_of_kinds({answer, key}).empty();
        std::tie(layout.question, layout.answer) = find_sides();
        layout.has_cards = !says_question && !says_answer && layout.wrong.empty() && layout.options.empty();
        if (!layout.wrong.empty() && !layout.options.empty())
            throw unknown_layout(header_, "options-and-wrong-answers"_msg);
        const Places unknowns = all_of_kinds({unknown, front, back, side});
        if (layout.options.empty() && names_options(table_, layout.answer, unknowns.size()))
            throw unknown_layout(header_, "options-not-headed"_msg);
        if (!says_question || !says_answer)
            diagnostics.note(header_.at, "question-columns-chosen"_msg(
                                             cells_in_words(header_, {layout.question, layout.answer})));
        if (!unknowns.empty())
            diagnostics.note(header_.at, "columns-not-read"_msg(cells_in_words(header_, unknowns)));
        return layout;
    }

private:
    Places all_of_kinds(std::initializer_list<BankColumn> kinds) const {
        Places places;
        for (const TypedCell& cell : header_.typed) {
            if (std::ranges::count(kinds, columns_[cell.column]) > 0) places.push_back(cell.column);
        }
        return places;
    }

    Column take_one(std::initializer_list<BankColumn> kinds) {
        const Places places = all_of_kinds(kinds);
        if (places.empty()) return std::nullopt;
        if (places.size() > 1)
            throw unknown_layout(header_, "rival-columns"_msg(cells_in_words(header_, places)));
        columns_[places.front()] = BankColumn::unread;
        return places.front();
    }

    std::pair<std::size_t, std::size_t> find_sides() {
        using enum BankColumn;
        if (const Places sides = all_of_kinds({side});
            sides.size() == 2 && all_of_kinds({question, front, answer, key, back}).empty()) {
            columns_[sides.front()] = front;
        }
        Column answers = take_one({answer, key});
        if (!answers) answers = take_one({back});
        if (!answers) answers = take_one({side});
        if (!answers) throw unknown_layout(header_, "no-answer-column"_msg);
        Column questions = take_one({question});
        if (!questions) questions = take_one({front});
        if (!questions) questions = take_one({side, back, unknown});
        if (!questions) throw unknown_layout(header_, "no-question-column"_msg);
        return {*questions, *answers};
    }

    Places find_options() const {
        Places options = all_of_kinds({BankColumn::option, BankColumn::options});
        if (options.size() == 1 && columns_[options.front()] == BankColumn::options) return options;
        const auto label_of = [&](std::size_t column) { return option_labelled(header_.cells[column]); };
        std::ranges::sort(options, {}, label_of);
        for (std::size_t place = 0; place < options.size(); ++place) {
            if (options.size() == 1 || label_of(options[place]) != place)
                throw unknown_layout(header_, "options-out-of-order"_msg);
        }
        return options;
    }

    const Table& table_;
    const CsvRow& header_;
    std::vector<BankColumn> columns_;
};

/// True for a column of tags or times: it has few different cells, and none is ever an answer.
bool is_no_column_of_answers(const Table& table, std::size_t column) {
    std::set<std::string_view> cells;
    for (const CsvRow& row : table.rows) cells.insert(cell_of(row, column));
    const auto is_answered_by_one = [&](const CsvRow& row) { return cells.contains(cell_of(row, 1)); };
    return !cells.contains("") && cells.size() * rows_for_a_pattern <= table.rows.size() &&
           std::ranges::none_of(table.rows, is_answered_by_one);
}

/// Why a table with no header may not be in the usual order. Empty if there is no such sign.
Message doubt_about_order(const Table& table, std::size_t width) {
    const std::vector<CsvRow>& rows = table.rows;
    const auto is_answered_by_a_number = [](const CsvRow& row) { return has_a_value(cell_of(row, 1)); };
    const auto has_a_digit = [](const std::string& cell) {
        return cell.find_first_of("0123456789") != std::string::npos;
    };
    if (rows.size() >= rows_for_a_pattern && std::ranges::none_of(rows.front().cells, has_a_digit) &&
        std::all_of(rows.begin() + 1, rows.end(), is_answered_by_a_number))
        return "first-row-seems-headings"_msg;
    if (width <= 2) return {};
    const auto is_numbered = [&](const CsvRow& row) {
        return cell_of(row, 0) == std::to_string(&row - rows.data() + 1);
    };
    if (std::ranges::all_of(rows, is_numbered)) return "first-column-numbers-rows"_msg;
    const auto repeats_a_cell = [](const CsvRow& row) {
        return std::set(row.cells.begin(), row.cells.end()).size() < row.cells.size();
    };
    if (std::ranges::all_of(rows, repeats_a_cell)) return "answers-repeat"_msg;
    for (const TypedCell& cell : rows.front().typed) {
        const std::size_t column = cell.column;
        if (column > 0 && names_options(table, column, width - 2))
            return "column-seems-to-name-option"_msg(column + 1);
        if (column > 1 && is_no_column_of_answers(table, column))
            return "column-seems-no-answers"_msg(column + 1);
    }
    return {};
}

BankLayout layout_by_order(const Table& table, Diagnostics& diagnostics) {
    const CsvRow& first = table.rows.front();
    std::size_t width = 0;
    for (const CsvRow& row : table.rows) width = std::max(width, row.cells.size());
    if (const Message doubt = doubt_about_order(table, width))
        throw unknown_layout(first, "no-heading-known"_msg(doubt));
    BankLayout layout{.has_cards = width == 2};
    for (std::size_t column = 2; column < width; ++column) layout.wrong.push_back(column);
    diagnostics.note(first.at, "bank-without-header"_msg(cell_of(first, 0), width > 2));
    return layout;
}

}  // namespace

std::vector<std::size_t> BankLayout::printed() const {
    Places all{question, answer};
    for (const Places* more : {&wrong, &options}) all.insert(all.end(), more->begin(), more->end());
    return all;
}

BankLayout layout_of(const Table& table, Diagnostics& diagnostics) {
    return table.header ? HeaderReader(table).read(diagnostics) : layout_by_order(table, diagnostics);
}

Problem unknown_layout(const CsvRow& row, const Message& reason) {
    Places columns;
    for (const TypedCell& cell : row.typed) columns.push_back(cell.column);
    return {row.at, "columns-not-understood"_msg(cells_in_words(row, columns), reason)};
}

}  // namespace mazepress
