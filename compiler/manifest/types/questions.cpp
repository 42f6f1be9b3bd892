#include "compiler/manifest/types/questions.hpp"

#include <fmt/format.h>

#include "compiler/manifest/types/items.hpp"
#include "compiler/manifest/types/table_file.hpp"
#include "compiler/roster/vocabulary.hpp"
#include "compiler/words/numbers.hpp"

namespace mazepress {
namespace {

constexpr std::size_t most_listed_questions = 2000;
constexpr std::size_t most_borrowed_answers = 12;

struct WrittenQuestion {
    Position at;
    std::string text{};
    std::string answer{};
    Texts wrong{};
};

/// As in "5 + __ = 10", where 10 is not the answer.
bool has_a_gap(std::string_view sum) {
    const auto holds = [&](std::string_view part) { return has_part(sum, part); };
    const bool has_words = std::ranges::any_of(sum, [](char one) { return one >= 'a' && one <= 'w'; });
    return !has_words && std::ranges::any_of(Names{"_", "□", "☐", "?", "…", ".."}, holds);
}

WrittenQuestion read_question(const Value& value) {
    WrittenQuestion question{value.at()};
    if (value.is_map()) {
        const Type<std::string> item{{}, read_item};
        const std::vector<Entry> entries = entries_of(value.node, value.diagnostics);
        if (entries.size() == 1 && entries.front().name != "question") {
            return {value.at(), read_item(value.inner(*entries.front().key)),
                    read_item(value.inner(*entries.front().value))};
        }
        value.read_fields({field("question", question.text, item), field("answer", question.answer, item),
                           field("wrong", question.wrong, items_type())});
    } else if (value.is_list()) {
        question.wrong = items_type().read(value);
        for (std::string* part : {&question.text, &question.answer}) {
            if (question.wrong.empty()) break;
            *part = *question.wrong.front();
            question.wrong.erase(question.wrong.begin());
        }
    } else {
        const std::string typed = read_item(value);
        const std::size_t sign = std::min(typed.rfind('='), typed.size());
        if (std::ranges::count(typed, '=') == 1 && has_a_gap(typed))
            throw Problem(value.at(),
                          fmt::format("{} has a gap, but not the answer that goes in it", quote(typed)),
                          "add the answer after another '=', as in '5 + __ = 10 = 5'");
        question.text = trimmed(std::string_view(typed).substr(0, sign));
        question.answer = trimmed(std::string_view(typed).substr(std::min(sign + 1, typed.size())));
    }
    return question;
}

/// What each column holds. With no header, they are the question, the answer and then wrong ones.
class QuestionColumns {
public:
    explicit QuestionColumns(const Table& table) : header_(table.header) {
        for (const OtherHeading needed : {OtherHeading::question, OtherHeading::answer}) {
            if (!header_ || std::ranges::count(header_->cells, needed, other_heading_of) == 1) continue;
            throw Problem(header_->at,
                          "a table of questions needs one column headed Question and one headed Answer",
                          "any columns of wrong answers are headed Wrong");
        }
    }

    WrittenQuestion read(const CsvRow& row) const {
        if (row.unclosed_quote)
            throw Problem(row.at, "a quote on this line is never closed", "add the closing \"");
        if (header_ && row.cells.size() > header_->width && row.typed.size() > header_->width)
            throw Problem(row.at, "this row has more columns than the header",
                          "put double quotes round text that has a comma, or give the last column a heading");
        WrittenQuestion question{row.at};
        for (const TypedCell& cell : row.typed) {
            const std::string& text = row.cells[cell.column];
            const std::optional<OtherHeading> heading = heading_at(cell.column);
            if (heading == OtherHeading::question) question.text = text;
            if (heading == OtherHeading::answer) question.answer = text;
            if (heading != OtherHeading::wrong) continue;
            const bool is_parted_by_commas = !has_part(text, ";") && !has_part(question.answer, ", ");
            for (const std::string_view one : split(text, is_parted_by_commas ? ", " : ";"))
                question.wrong.push_back({std::string(one), cell.at});
        }
        return question;
    }

private:
    std::optional<OtherHeading> heading_at(std::size_t column) const {
        if (header_) return other_heading_of(cell_of(*header_, column));
        return std::array{OtherHeading::question, OtherHeading::answer,
                          OtherHeading::wrong}[std::min<std::size_t>(column, 2)];
    }

    const std::optional<CsvRow>& header_;
};

std::vector<WrittenQuestion> read_question_file(const Value& value) {
    RosterFile file;
    if (!read_table_file(value, file)) return {};
    // A lone A or Q is as likely to be an answer.
    const auto is_heading = [](const std::string& cell) {
        return cell.size() > 1 && other_heading_of(cell) == OtherHeading::question;
    };
    const Table table =
        open_table(file, {"questions", "questions", is_heading}, value.inputs, value.diagnostics);
    const QuestionColumns columns(table);
    std::vector<WrittenQuestion> questions;
    for (const CsvRow& row : table.rows)
        value.diagnostics.attempt([&] { questions.push_back(columns.read(row)); });
    if (table.rows.empty()) throw Problem(file.path.at, "this file has no questions");
    if (!table.header) {
        value.diagnostics.note(
            file.path.at,
            fmt::format("the file has no heading Question, so its first row, {}, is a question too",
                        quote(table.rows.front().cells.front())));
    }
    return questions;
}

/// A number for a number, and words for words, if there are any.
Items answers_to_borrow(const std::vector<WrittenQuestion>& all, std::size_t index) {
    const std::string& right = all[index].answer;
    for (const bool of_any_kind : {false, true}) {
        Items found;
        for (std::size_t step = 1; step < all.size() && found.size() < most_borrowed_answers; ++step) {
            const std::string& other = all[(index + step) % all.size()].answer;
            if (std::ranges::count(found, other) == 0 && !mean_the_same(right, other) &&
                (of_any_kind || parse_number(other).has_value() == parse_number(right).has_value()))
                found.push_back(other);
        }
        if (!found.empty()) return found;
    }
    throw Problem(all[index].at, "this question has no wrong answer to put beside the right one",
                  "give it one, or add questions with other answers");
}

Question completed(const std::vector<WrittenQuestion>& all, std::size_t index) {
    const WrittenQuestion& one = all[index];
    if (one.text.empty() || one.answer.empty()) {
        throw Problem(one.at,
                      one.text.empty() ? "this answer has no question" : "this question has no answer",
                      "in a list, write '{question: 3 + 4, answer: 7, wrong: [6, 8]}' or '3 + 4 = 7'");
    }
    for (const Setting<std::string>& wrong : one.wrong) {
        if (mean_the_same(*wrong, one.answer) && (*wrong == one.answer || parse_number(*wrong)))
            throw Problem(wrong.at,
                          fmt::format("the wrong answer {} is the same as the right one", quote(*wrong)),
                          "remove it");
    }
    const auto first = std::ranges::find(all, one.text, &WrittenQuestion::text);
    if (first->answer != one.answer)
        throw Problem(
            one.at,
            fmt::format("the question {} already has the answer {}", quote(one.text), quote(first->answer)),
            "a question can have only one right answer");
    if (!one.wrong.empty()) return {one.text, one.answer, plain(one.wrong)};
    const std::optional<int> number = parse_whole(one.answer);
    const bool is_plain = number && std::to_string(*number) == one.answer;
    return {one.text, one.answer, is_plain ? slips_for(*number) : answers_to_borrow(all, index)};
}

std::vector<Question> read_questions(const Value& value) {
    std::vector<WrittenQuestion> written;
    const bool sound = value.diagnostics.attempt([&] {
        if (!value.is_list()) written = read_question_file(value);
        for (const Value& item : value.is_list() ? value.items() : std::vector<Value>())
            value.diagnostics.attempt([&] { written.push_back(read_question(item)); });
    });
    if (written.size() > most_listed_questions)
        throw Problem(value.at(), fmt::format("there are more than the limit of {} questions",
                                              with_commas(most_listed_questions)));
    std::vector<Question> questions;
    for (std::size_t index = 0; sound && index < written.size(); ++index) {
        value.diagnostics.attempt([&] {
            Question one = completed(written, index);
            if (std::ranges::count(questions, one.text, &Question::text) == 0)
                questions.push_back(std::move(one));
        });
    }
    return questions;
}

}  // namespace

Type<std::vector<Question>> questions_type() {
    const Schema text = schema::text();
    return {{"a list or a file",
             schema::any_of({text, table_file_schema(), schema::list_of(schema::anything())})},
            read_questions};
}

}  // namespace mazepress
