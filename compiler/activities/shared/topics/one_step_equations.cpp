#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void draw_one_step_equations(Asking& asking) {
    const int given = asking.between(2, 9);
    const int drawn =
        asking.level == 3 ? asking.between(-12, -2) : asking.between(2, asking.level == 1 ? 25 : 12);
    const int form = asking.between(asking.by_level(1, 3, 1), asking.by_level(2, 4, 3));
    const auto ask = [&](const char* equation, int right, int x) {
        asking.ask(asking.maths(equation, {given, right}), x,
                   asking.level == 3 ? Written::integer : Written::count);
        asking.claim("x = {}");
        if (x < 0) asking.wrong(-x, slip::lost_a_sign);
    };
    if (form <= 2) {
        const int change = form == 1 ? given : -given;
        if (asking.level == 1 && drawn + change < 1) return;
        ask(form == 1 ? "x + {} = {}" : "x - {} = {}", drawn + change, drawn);
        asking.wrong(drawn + 2 * change, "did the operation instead of undoing it"_say);
        count_on_wrongly(asking);
    } else if (form == 3) {
        ask("{}x = {}", given * drawn, drawn);
        recall_quotient_wrongly(asking, given * drawn, given);
        asking.wrong(given * given * drawn, "did the operation instead of undoing it"_say);
    } else {
        ask("x/{} = {}", drawn, given * drawn);
        asking.wrong(Number(drawn, given), "did the operation instead of undoing it"_say);
        recall_product_wrongly(asking, given, drawn);
    }
}

}  // namespace

const Topic topic::one_step_equations{
    .name = "one-step-equations",
    .strand = Strand::algebra,
    .youngest = 10,
    .oldest = 13,
    .title = "One-step equations"_say,
    .asks = "Solve an equation in one step.",
    .levels = {"Adding and subtracting.", "Multiplying and dividing.", "Negative answers."},
    .draw = draw_one_step_equations,
    .task = "Find x in each box, and leave it by the path with that number."_say,
};

}  // namespace mazepress
