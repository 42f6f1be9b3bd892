#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "compiler/activities/quiz/quiz.hpp"
#include "compiler/activities/shared/syllabus/sampling.hpp"
#include "compiler/activities/shared/syllabus/slips.hpp"

namespace mazepress {
namespace {

void ask_drill(Asking& asking, Drill drill) {
    const int number = drill.number;
    const int factor = asking.between(1, asking.locale.last_in_a_table);
    if (drill.operation == Operation::times) {
        asking.sum(asking.maths(asking.flip() ? "{0} × {1}" : "{1} × {0}", {factor, number}),
                   factor * number);
        recall_product_wrongly(asking, factor, number);
    } else if (drill.operation == Operation::divide_by) {
        asking.sum(asking.maths("{} ÷ {}", {factor * number, number}), factor);
        recall_quotient_wrongly(asking, factor * number, number);
    } else if (drill.operation == Operation::subtract_from) {
        const int taken = asking.between(0, number);
        asking.sum(asking.maths("{} - {}", {number, taken}), number - taken);
        subtract_wrongly(asking, number, taken);
    } else {
        // A board needs a handful of different answers, so small totals go lower than half.
        const int total = asking.between(number > 10 ? number / 2 : 1, number);
        const int left = asking.between(1, std::max(1, total - 1));
        asking.sum(asking.maths("{} + {}", {left, total - left}), total);
        add_wrongly(asking, left, total - left);
    }
}

}  // namespace

Questions drill_questions(const std::vector<Drill>& drills, const Locale& locale) {
    constexpr std::size_t enough_of_each = 24;
    Questions all;
    std::set<std::string> asked;
    for (const Drill drill : drills) {
        const auto draw = [drill](Asking& asking) { ask_drill(asking, drill); };
        for (Question& one : drills.size() == 1 ? sample_questions(draw, 1, locale)
                                                : sample_questions(draw, 1, locale, enough_of_each)) {
            if (asked.insert(one.text).second) all.push_back(std::move(one));
        }
    }
    return all;
}

}  // namespace mazepress
