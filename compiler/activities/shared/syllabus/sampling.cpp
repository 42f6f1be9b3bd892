#include "compiler/activities/shared/syllabus/sampling.hpp"

#include <cstddef>
#include <set>
#include <string>
#include <utility>

#include "core/arithmetic/random.hpp"

namespace mazepress {

Questions sample_questions(const std::function<void(Asking&)>& draw, int level, const Locale& locale,
                           std::size_t most) {
    constexpr int most_draws_in_vain = 2000;
    Random random(std::u16string(static_cast<std::size_t>(level), u'*'));
    Questions questions;
    std::set<std::string> asked;
    for (int in_vain = 0; in_vain < most_draws_in_vain && questions.size() < most; ++in_vain) {
        Question question;
        Asking asking(level, locale, random, question);
        draw(asking);
        if (question.answer.empty() || question.wrong.size() < 2 || !asked.insert(question.text).second)
            continue;
        questions.push_back(std::move(question));
        in_vain = 0;
    }
    return questions;
}

}  // namespace mazepress
