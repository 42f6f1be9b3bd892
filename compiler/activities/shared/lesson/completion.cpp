#include "compiler/activities/shared/lesson/completion.hpp"

#include <map>

#include "compiler/foundation/values/meaning.hpp"
#include "compiler/foundation/words/numbers.hpp"

namespace mazepress {
namespace {

constexpr std::size_t most_borrowed_answers = 12;

class Completer {
public:
    Completer(const WrittenQuestions& written, char decimal_mark, Diagnostics& diagnostics)
        : written_(written), decimal_mark_(decimal_mark), diagnostics_(diagnostics) {
        for (const WrittenQuestion& one : written) {
            answers_.push_back({Meaning::to_anyone(one.answer), parse_number(one.answer).has_value()});
        }
    }

    /// The question with its wrong answers. None if it repeats an earlier one.
    std::optional<Question> complete(std::size_t index) {
        const WrittenQuestion& one = written_[index];
        if (one.text.empty() || one.answer.empty()) throw Problem(one.at, "half-a-question"_msg(one.text));
        check_wrong_answers(one);
        if (!is_new(one)) return std::nullopt;
        Question question{one.text, one.answer};
        for (const Setting<std::string>& wrong : one.wrong) question.wrong.push_back(*wrong);
        for (const Setting<std::string>& right : one.also_right) question.also_right.push_back(*right);
        if (question.wrong.empty()) question.wrong = made_up_answers(index);
        return question;
    }

private:
    struct Answer {
        Meaning meaning;
        bool is_a_number;
    };

    void check_wrong_answers(const WrittenQuestion& one) const {
        if (one.wrong.empty()) return;
        for (const Setting<std::string>& wrong : one.wrong) {
            if (*wrong == one.answer) throw Problem(wrong.at, "wrong-answer-is-right"_msg(*wrong));
        }
        // The sum itself may show that 1 and 500 were typed as 1,500.
        const std::string joined = one.answer + "," + *one.wrong.front();
        const Meaning sum = Meaning::to_anyone(one.text);
        if (sum.overlaps(Meaning::to_anyone(joined)) && !sum.overlaps(Meaning::to_anyone(one.answer)) &&
            one.text != joined)
            throw Problem(one.wrong.front().at, "comma-divides-number"_msg(joined));
        warn_of_equal_values({{one.answer}}, one.wrong, decimal_mark_, diagnostics_);
    }

    /// False for a repeat. "Which is a noun?" may come again with another answer and its own options.
    bool is_new(const WrittenQuestion& one) {
        std::vector<const WrittenQuestion*>& alike = asked_[one.text];
        if (std::ranges::count(alike, one.answer, &WrittenQuestion::answer) > 0) return false;
        if (!alike.empty() && (one.wrong.empty() || alike.front()->wrong.empty()))
            throw Problem(one.at, "question-has-two-answers"_msg(one.text, alike.front()->answer));
        alike.push_back(&one);
        return true;
    }

    Items made_up_answers(std::size_t index) const {
        const WrittenQuestion& one = written_[index];
        std::vector<Meaning> right{answers_[index].meaning};
        for (const Setting<std::string>& also : one.also_right) right.push_back(Meaning::to_anyone(*also));
        const auto is_right = [&](const Meaning& answer) {
            return std::ranges::any_of(right,
                                       [&](const Meaning& meaning) { return meaning.overlaps(answer); });
        };
        Items found;
        if (const std::optional<int> number = parse_whole(one.answer);
            number && std::to_string(*number) == one.answer)
            found = slips_for(*number);
        std::erase_if(found, [&](const std::string& slip) { return is_right(Meaning::to_anyone(slip)); });
        // A number is borrowed for a number, and words for words, if there are any.
        for (const bool of_any_kind : {false, true}) {
            if (!found.empty()) break;
            for (std::size_t step = 1; step < written_.size() && found.size() < most_borrowed_answers;
                 ++step) {
                const std::size_t other = (index + step) % written_.size();
                const std::string& text = written_[other].answer;
                if ((of_any_kind || answers_[other].is_a_number == answers_[index].is_a_number) &&
                    std::ranges::count(found, text) == 0 && !is_right(answers_[other].meaning))
                    found.push_back(text);
            }
        }
        if (!found.empty()) return found;
        throw Problem(one.at, "no-wrong-answer"_msg);
    }

    const WrittenQuestions& written_;
    char decimal_mark_;
    Diagnostics& diagnostics_;
    std::vector<Answer> answers_;
    std::map<std::string_view, std::vector<const WrittenQuestion*>> asked_;
};

}  // namespace

std::vector<Question> complete_questions(const WrittenQuestions& written, char decimal_mark,
                                         Diagnostics& diagnostics) {
    Completer completer(written, decimal_mark, diagnostics);
    std::vector<Question> questions;
    for (std::size_t index = 0; index < written.size(); ++index) {
        diagnostics.attempt([&] {
            if (std::optional<Question> one = completer.complete(index)) questions.push_back(std::move(*one));
        });
    }
    return questions;
}

void warn_of_equal_values(const Texts& right, const Texts& wrong, char decimal_mark,
                          Diagnostics& diagnostics) {
    std::vector<Meaning> meanings;
    for (const Setting<std::string>& one : right) meanings.push_back(Meaning::as_written(*one, decimal_mark));
    for (const Setting<std::string>& one : wrong) {
        const Meaning meaning = Meaning::as_written(*one, decimal_mark);
        const auto equal =
            std::ranges::find_if(meanings, [&](const Meaning& other) { return other.overlaps(meaning); });
        if (equal == meanings.end()) continue;
        diagnostics.warning(one.at, "wrong-answer-equals-right"_msg(
                                        *one, *right[static_cast<std::size_t>(equal - meanings.begin())]));
    }
}

}  // namespace mazepress
