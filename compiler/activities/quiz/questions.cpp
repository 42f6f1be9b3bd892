#include <fmt/format.h>

#include "compiler/activities/quiz/quiz.hpp"
#include "compiler/activities/shared/lesson/completion.hpp"
#include "compiler/activities/shared/lesson/items.hpp"
#include "compiler/activities/shared/lesson/named_pictures.hpp"
#include "compiler/foundation/values/meaning.hpp"
#include "compiler/readers/questions/bank.hpp"
#include "compiler/readers/types/table_file.hpp"

namespace mazepress {
namespace {

constexpr std::size_t most_listed_questions = 2000;

/// As in "5 + __ = 10", where 10 is not the answer.
bool has_a_gap(std::string_view sum) {
    const auto holds = [&](std::string_view part) { return has_part(sum, part); };
    const bool has_words = std::ranges::any_of(sum, [](char one) { return one >= 'a' && one <= 'w'; });
    return !has_words && std::ranges::any_of(Names{"_", "□", "☐", "?", "…", ".."}, holds);
}

/// "3 + 4 = 7": the answer is what follows the last equals sign.
WrittenQuestion read_question_line(const Value& value) {
    const std::string typed = read_item(value);
    const std::size_t sign = std::min(typed.rfind('='), typed.size());
    const std::string text(trimmed(typed.substr(0, sign)));
    const std::string answer(trimmed(typed.substr(std::min(sign + 1, typed.size()))));
    const bool has_one_sign = std::ranges::count(typed, '=') == 1;
    if (has_one_sign && has_a_gap(typed)) throw Problem(value.at(), "gap-without-answer"_msg(typed));
    // In "2x + 3 = 11, x = 4", the question would end with a stray x.
    const bool ends_in_a_name =
        has_part(text, "=") && text.size() > 3 && text.ends_with(std::string(", ") + text.back());
    if (ends_in_a_name || (has_one_sign && is_equation(text, answer)))
        throw Problem(value.at(), "equation-without-answer"_msg(typed));
    return {value.at(), text, answer};
}

/// YAML parts "If x = 3, what is 2x?" and "(3, 4)" at their commas, and "Solve: 2x = 6" at its colon.
void refuse_cut_texts(const Value& list) {
    const std::vector<const Node*>& parts = list.node.items;
    for (std::size_t place = 0; place < parts.size(); ++place) {
        const Node& part = *parts[place];
        if (part.kind == Node::Kind::map && !part.items.empty())
            throw Problem(part.at, "question-cut-short"_msg(part.items.back()->text));
        if (place == 0 || !part.plain || !parts[place - 1]->plain) continue;
        const std::string& before = parts[place - 1]->text;
        const auto left_open = [](const std::string& text) {
            return std::ranges::count(text, '(') - std::ranges::count(text, ')');
        };
        const bool ends_the_question =
            place == 1 && part.text.ends_with('?') && has_part(part.text, " ") && !before.ends_with('?');
        if (ends_the_question || (left_open(before) > 0 && left_open(part.text) < 0))
            throw Problem(part.at, "question-cut-short"_msg(part.text));
    }
}

WrittenQuestion read_question(const Value& value) {
    WrittenQuestion question{value.at()};
    if (value.is_map()) {
        const Type<std::string> item{{}, read_item};
        const std::vector<Entry> entries = entries_of(value.node, value.diagnostics);
        if (entries.size() == 1 && entries.front().name != "question") {
            const Node& key = *entries.front().key;
            const Node& answer = *entries.front().value;
            const bool is_a_heading =
                key.plain && key.text.find_first_of("0123456789?=") == std::string::npos;
            if (is_a_heading && answer.plain && has_part(answer.text, " = "))
                throw Problem(answer.at, "question-cut-short"_msg(answer.text));
            return {value.at(), read_item(value.inner(key)), read_item(value.inner(answer))};
        }
        value.read_fields({field("question", question.text, item), field("answer", question.answer, item),
                           field("wrong", question.wrong, items_type())});
    } else if (value.is_list()) {
        refuse_cut_texts(value);
        question.wrong = items_type().read(value);
        for (std::string* part : {&question.text, &question.answer}) {
            if (question.wrong.empty()) break;
            *part = *question.wrong.front();
            question.wrong.erase(question.wrong.begin());
        }
    } else {
        return read_question_line(value);
    }
    return question;
}

/// Its messages stand at the value, as the table's own text is in no file.
WrittenQuestions read_written_bank(const Value& value) {
    const Source& text = value.inputs.add_text(Source::Origin::command_line, "questions", value.node.text);
    Diagnostics found;
    WrittenQuestions questions;
    found.attempt([&] { questions = read_bank(bank_in(text), value.decimal_mark, found); });
    for (Diagnostic one : found.sorted()) {
        one.at = value.at();
        value.diagnostics.add(std::move(one));
    }
    return questions;
}

/// `read` gives the questions as written. It is called only the first time that `name` is asked for.
template <class Read>
QuestionList remembered_questions(const Value& value, const std::string& name, Read read) {
    return value.inputs.remember<ListedQuestions>(
        fmt::format("questions {} {} {}", value.language, value.decimal_mark, name), [&] {
            ListedQuestions listed;
            const bool sound = value.diagnostics.attempt([&] {
                WrittenQuestions written;
                if (!value.diagnostics.attempt([&] { written = read(); })) return;
                if (written.empty()) throw Problem(value.at(), "no-questions"_msg);
                if (written.size() > most_listed_questions)
                    throw Problem(value.at(), "too-many-questions"_msg(most_listed_questions));
                listed.all = complete_questions(written, value.decimal_mark, value.diagnostics);
                for (const WrittenQuestion& one : written) {
                    listed.has_diagrams |= gather_pictures(one.text, one.at, value, listed.pictures);
                    gather_pictures(one.answer, one.at, value, listed.pictures);
                    for (const Setting<std::string>& wrong : one.wrong)
                        gather_pictures(*wrong, one.at, value, listed.pictures);
                }
            });
            return sound ? std::move(listed) : ListedQuestions();
        });
}

QuestionList read_questions(const Value& value) {
    const bool is_written_out = has_part(trimmed(value.node.text), "\n");
    if (value.is_list() || is_written_out) {
        // Every sheet that a YAML alias or --set gives these to has the same node.
        const std::string node =
            fmt::format("{} {} {}", fmt::ptr(&value.node), fmt::ptr(value.at().source), value.at().offset);
        return remembered_questions(value, node, [&] {
            if (is_written_out) return read_written_bank(value);
            refuse_split_numbers(value);
            WrittenQuestions written;
            for (const Value& item : value.items())
                value.diagnostics.attempt([&] { written.push_back(read_question(item)); });
            return written;
        });
    }
    RosterFile file;
    if (!read_table_file(value, file)) return nullptr;
    const std::string name =
        fmt::format("{}\n{}\n{}", value.inputs.identity_of(*file.path), file.encoding, *file.sheet);
    return remembered_questions(value, name, [&] {
        return read_bank(open_bank(file, value.inputs, value.diagnostics), value.decimal_mark,
                         value.diagnostics);
    });
}

}  // namespace

Type<QuestionList> questions_type() {
    const Schema text = schema::text();
    return {{"a list or a file",
             schema::any_of({text, table_file_schema(), schema::list_of(schema::anything())})},
            read_questions};
}

}  // namespace mazepress
