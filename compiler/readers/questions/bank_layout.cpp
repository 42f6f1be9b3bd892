#include "compiler/readers/questions/bank_layout.hpp"

#include <fmt/format.h>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/values/meaning.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/questions/headings.hpp"

namespace mazepress {
namespace {

using Places = std::vector<std::size_t>;

/// Fewer rows than this may fall into any pattern by chance.
constexpr std::size_t rows_for_a_pattern = 3;

std::string cells_in_words(const CsvRow& row, const Places& columns) {
    constexpr std::size_t most_named = 12;
    std::vector<std::string> quoted;
    for (const std::size_t column : columns) {
        if (quoted.size() < most_named) quoted.push_back(quote(cell_of(row, column)));
    }
    if (columns.size() > most_named) quoted.emplace_back("more");
    return listed({quoted.begin(), quoted.end()}, "and");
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
            throw unknown_layout(header_, "there are both options and wrong answers");
        const Places unknowns = all_of_kinds({unknown, front, back, side});
        if (layout.options.empty() && names_options(table_, layout.answer, unknowns.size()))
            throw unknown_layout(header_, "the answers seem to name options, and no column is headed as one");
        if (!says_question || !says_answer) {
            diagnostics.note(header_.at,
                             fmt::format("the questions and their answers are read from the columns {}",
                                         cells_in_words(header_, {layout.question, layout.answer})));
        }
        if (!unknowns.empty())
            diagnostics.note(header_.at, "nothing is read from under " + cells_in_words(header_, unknowns),
                             "a column of wrong answers is headed Wrong");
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
            throw unknown_layout(header_,
                                 "it is not clear how to choose between " + cells_in_words(header_, places));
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
        if (!answers) throw unknown_layout(header_, "none says which answer is right");
        Column questions = take_one({question});
        if (!questions) questions = take_one({front});
        if (!questions) questions = take_one({side, back, unknown});
        if (!questions) throw unknown_layout(header_, "none holds the questions");
        return {*questions, *answers};
    }

    Places find_options() const {
        Places options = all_of_kinds({BankColumn::option, BankColumn::options});
        if (options.size() == 1 && columns_[options.front()] == BankColumn::options) return options;
        const auto label_of = [&](std::size_t column) { return option_labelled(header_.cells[column]); };
        std::ranges::sort(options, {}, label_of);
        for (std::size_t place = 0; place < options.size(); ++place) {
            if (options.size() == 1 || label_of(options[place]) != place)
                throw unknown_layout(header_, "the options do not run 1, 2, 3 or A, B, C");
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
std::string doubt_about_order(const Table& table, std::size_t width) {
    const std::vector<CsvRow>& rows = table.rows;
    const auto is_answered_by_a_number = [](const CsvRow& row) { return has_a_value(cell_of(row, 1)); };
    const auto has_a_digit = [](const std::string& cell) {
        return cell.find_first_of("0123456789") != std::string::npos;
    };
    if (rows.size() >= rows_for_a_pattern && std::ranges::none_of(rows.front().cells, has_a_digit) &&
        std::all_of(rows.begin() + 1, rows.end(), is_answered_by_a_number))
        return "the first row seems to be headings";
    if (width <= 2) return "";
    const auto is_numbered = [&](const CsvRow& row) {
        return cell_of(row, 0) == std::to_string(&row - rows.data() + 1);
    };
    if (std::ranges::all_of(rows, is_numbered)) return "the first column only numbers the rows";
    const auto repeats_a_cell = [](const CsvRow& row) {
        return std::set(row.cells.begin(), row.cells.end()).size() < row.cells.size();
    };
    if (std::ranges::all_of(rows, repeats_a_cell)) return "each row has an answer twice";
    for (const TypedCell& cell : rows.front().typed) {
        const std::size_t column = cell.column;
        if (column > 0 && names_options(table, column, width - 2))
            return fmt::format("column {} seems to say which option is right", column + 1);
        if (column > 1 && is_no_column_of_answers(table, column))
            return fmt::format("column {} does not seem to hold wrong answers", column + 1);
    }
    return "";
}

BankLayout layout_by_order(const Table& table, Diagnostics& diagnostics) {
    const CsvRow& first = table.rows.front();
    std::size_t width = 0;
    for (const CsvRow& row : table.rows) width = std::max(width, row.cells.size());
    if (const std::string doubt = doubt_about_order(table, width); !doubt.empty())
        throw unknown_layout(first, "no heading is known, and " + doubt);
    BankLayout layout{.has_cards = width == 2};
    for (std::size_t column = 2; column < width; ++column) layout.wrong.push_back(column);
    diagnostics.note(
        first.at,
        fmt::format("the file has no heading Question, so its first row, {}, is a question too",
                    quote(cell_of(first, 0))),
        width > 2 ? "the second column is read as the right answer, and the rest as wrong ones" : "");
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

Problem unknown_layout(const CsvRow& row, std::string_view reason) {
    Places columns;
    for (const TypedCell& cell : row.typed) columns.push_back(cell.column);
    return {row.at,
            fmt::format("the columns {} are not understood: {}", cells_in_words(row, columns), reason),
            "head them Question, Answer and Wrong; or Question, A, B, C and Answer"};
}

}  // namespace mazepress
