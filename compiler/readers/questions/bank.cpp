#include "compiler/readers/questions/bank.hpp"

#include <algorithm>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/values/notation.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/questions/bank_answers.hpp"
#include "compiler/readers/questions/bank_layout.hpp"
#include "compiler/readers/questions/cell_text.hpp"
#include "compiler/readers/questions/headings.hpp"

namespace mazepress {
namespace {

/// Quizizz's template explains each column in the row under its heading.
bool is_a_templates_advice(const CsvRow& row) {
    return std::ranges::any_of(
        row.cells, [](const std::string& cell) { return cell.starts_with("Text of the question"); });
}

/// Quizlet can also write all its cards on one line, with semicolons between.
void refuse_cards_on_one_line(const Source& source) {
    const std::string_view text = trimmed(source.text());
    const Names cards = split(text, ';');
    const auto has_two_sides = [](std::string_view card) {
        return card.find_first_of("\t,") != std::string_view::npos;
    };
    if (!has_part(text, "\n") && cards.size() > 1 && std::ranges::all_of(cards, has_two_sides))
        throw Problem({source, 0, 1}, "cards-on-one-line"_msg);
}

/// Turns the cards over if only their backs are long. An answer must fit in a maze's cell, and a question
/// need not.
void ask_the_longer_sides(WrittenQuestions& cards, Diagnostics& diagnostics) {
    constexpr std::size_t longest_answer = 24;
    const auto has_long = [&](std::string WrittenQuestion::*side) {
        return std::ranges::any_of(
            cards, [&](const WrittenQuestion& card) { return display_width(card.*side) > longest_answer; });
    };
    if (!has_long(&WrittenQuestion::answer) || has_long(&WrittenQuestion::text)) return;
    for (WrittenQuestion& card : cards) std::swap(card.text, card.answer);
    diagnostics.note(cards.front().at, "cards-turned-round"_msg);
}

class BankReader {
public:
    BankReader(Table table, char decimal_mark, Diagnostics& diagnostics)
        : table_(std::move(table)),
          layout_(layout_of(table_, diagnostics)),
          decimal_mark_(table_.delimiter == ';' ? ',' : decimal_mark),
          diagnostics_(diagnostics) {}

    WrittenQuestions read() && {
        std::vector<const CsvRow*> rows;
        for (CsvRow& row : table_.rows) {
            diagnostics_.attempt([&] {
                if (prepare(row)) rows.push_back(&row);
            });
        }
        const KeyForm form = layout_.options.empty() ? KeyForm::text : key_form(rows);
        WrittenQuestions questions;
        for (const CsvRow* row : rows)
            diagnostics_.attempt([&] { questions.push_back(question_in(*row, form)); });
        if (layout_.has_cards) ask_the_longer_sides(questions, diagnostics_);
        return questions;
    }

private:
    bool has_type(const CsvRow& row, const Names& types) const {
        return place_among(types, bare_letters(cell_of(row, layout_.type))).has_value();
    }

    /// True for a "fill in the blank" row, whose options are all accepted spellings of its answer.
    bool is_a_blank_to_fill(const CsvRow& row) const {
        return has_type(row, {"fillintheblank", "fillintheblanks"}) && cell_of(row, layout_.answer).empty();
    }

    /// False for a row that is not a question, such as one that a template has only numbered.
    bool prepare(CsvRow& row) const {
        const std::vector<std::size_t> columns = layout_.printed();
        const bool is_blank =
            std::ranges::none_of(columns, [&](std::size_t column) { return typed_at(row, column); });
        if ((is_blank && !row.unclosed_quote) || is_a_templates_advice(row)) return false;
        if (has_type(row, {"poll", "openended", "draw", "slide", "wordcloud"})) {
            diagnostics_.note(row.at, "question-has-no-right-answer"_msg(cell_of(row, layout_.type)));
            return false;
        }
        if (!row.unclosed_quote && table_.header && row.cells.size() > table_.header->width &&
            row.typed.size() > table_.header->width)
            throw Problem(row.at, "bank-row-too-wide"_msg);
        if (!cell_of(row, layout_.picture).empty())
            diagnostics_.note(row.at, "question-picture-left-out"_msg);
        return prepare_cells(row, columns, Markup::unknown, diagnostics_);
    }

    Texts answers_at(const CsvRow& row, std::size_t column) const {
        if (const TypedCell* cell = typed_at(row, column); cell && cell->stored.number)
            return {text_at(row, column)};
        return answers_listed_in(text_at(row, column), {cell_of(row, layout_.question),
                                                        cell_of(row, layout_.answer), decimal_mark_});
    }

    KeyedRow keyed(const CsvRow& row) const {
        KeyedRow keyed{text_at(row, layout_.answer), {}};
        for (const std::size_t column : layout_.options) keyed.options.push_back(text_at(row, column));
        if (layout_.options.size() == 1) keyed.options = answers_at(row, layout_.options.front());
        return keyed;
    }

    KeyForm key_form(const std::vector<const CsvRow*>& rows) const {
        std::vector<KeyedRow> all;
        for (const CsvRow* row : rows) {
            if (!cell_of(*row, layout_.answer).empty()) all.push_back(keyed(*row));
        }
        const auto is_a_label = [](const KeyedRow& row) {
            return option_labelled(split(*row.key + ",?", ',').front(), Labelling::numbers).has_value();
        };
        if (all.empty() || (layout_.numbers_options && std::ranges::all_of(all, is_a_label)))
            return KeyForm::number;
        if (const std::optional<KeyForm> form = form_of_keys(all)) return *form;
        throw unknown_layout(*table_.header, "answers-name-no-option"_msg);
    }

    WrittenQuestion question_in(const CsvRow& row, KeyForm form) const {
        WrittenQuestion question{row.at, *text_at(row, layout_.question), *text_at(row, layout_.answer)};
        if (!layout_.options.empty()) sort_options(row, form, question);
        // Where each wrong answer has a column of its own, a comma is part of it.
        const bool is_one_each = layout_.wrong.size() > 1;
        for (const std::size_t column : layout_.wrong) {
            const Setting<std::string> cell = text_at(row, column);
            if (cell->empty()) continue;
            for (const Setting<std::string>& wrong :
                 is_one_each && !has_part(*cell, ";") ? Texts{cell} : answers_at(row, column))
                question.wrong.push_back(wrong);
        }
        return question;
    }

    /// Sorts the row's options into right and wrong. If several are right, the first is the one to print.
    void sort_options(const CsvRow& row, KeyForm form, WrittenQuestion& question) const {
        const KeyedRow choice = keyed(row);
        const std::vector<std::size_t> right = right_options(choice, form);
        const bool are_all_right = is_a_blank_to_fill(row);
        if (right.empty() && !are_all_right)
            throw Problem(choice.key.at, "right-option-unknown"_msg(*choice.key, form == KeyForm::number,
                                                                    form == KeyForm::letter));
        for (std::size_t place = 0; place < choice.options.size(); ++place) {
            const bool is_right = are_all_right || std::ranges::count(right, place) > 0;
            if (!choice.options[place]->empty())
                (is_right ? question.also_right : question.wrong).push_back(choice.options[place]);
        }
        if (!question.also_right.empty()) question.answer = *question.also_right.front();
    }

    Table table_;
    BankLayout layout_;
    char decimal_mark_;
    Diagnostics& diagnostics_;
};

}  // namespace

WrittenQuestions read_bank(BankTable bank, char decimal_mark, Diagnostics& diagnostics) {
    if (is_anki_export(*bank.source)) {
        WrittenQuestions cards = read_anki_export(*bank.source, diagnostics);
        ask_the_longer_sides(cards, diagnostics);
        return cards;
    }
    if (bank.table.rows.empty()) return {};
    refuse_cards_on_one_line(*bank.source);
    return BankReader(std::move(bank.table), decimal_mark, diagnostics).read();
}

bool is_surely_a_bank(const BankTable& bank) {
    if (is_anki_export(*bank.source)) return true;
    const std::vector<BankColumn> columns =
        bank.table.header ? columns_headed(*bank.table.header) : std::vector<BankColumn>();
    return std::ranges::any_of(columns, [](BankColumn column) {
        return column == BankColumn::answer || column == BankColumn::back || column == BankColumn::option;
    });
}

}  // namespace mazepress
