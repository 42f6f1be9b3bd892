#include <cstdlib>

#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

void ask_for_a_missing_factor(Asking& asking) {
    const int known = asking.between(3, 9);
    const int other = asking.between(3, 10);
    if (asking.between(1, 3) == 1) {
        asking.gap(asking.maths("? ÷ {} = {}", {known, other}), known * other);
        asking.wrong(Number(other, known), slip::divided_instead);
        return recall_product_wrongly(asking, known, other);
    }
    asking.gap(asking.maths(asking.one_of({"{0} × ? = {1}", "? × {0} = {1}", "{1} ÷ ? = {0}"}),
                            {known, known * other}),
               other);
    recall_quotient_wrongly(asking, known * other, known);
}

void draw_missing_numbers(Asking& asking) {
    if (asking.level == 3) return ask_for_a_missing_factor(asking);
    const int part = asking.between(2, asking.level == 1 ? 9 : 19);
    const int rest = asking.between(2, asking.level == 1 ? 11 : 25);
    const int whole = part + rest;
    const bool comes_first = asking.flip();
    if (asking.level == 2 && comes_first) {
        asking.gap(asking.maths("? - {} = {}", {part, rest}), whole);
        asking.wrong(std::abs(rest - part), "subtracted the two numbers that are given"_say);
    } else {
        const char* addition = comes_first ? "? + {0} = {1}" : "{0} + ? = {1}";
        asking.gap(asking.maths(asking.level == 1 ? addition : "{1} - ? = {0}", {part, whole}), rest);
        asking.wrong(part + whole, "added the two numbers that are given"_say);
    }
    asking.out_by(1, slip::miscounted);
    asking.out_by(asking.level == 1 ? 2 : 10, asking.level == 1 ? slip::miscounted : slip::miscounted_tens);
}

}  // namespace

const Topic topic::missing_numbers{
    .name = "missing-numbers",
    .strand = Strand::arithmetic,
    .youngest = 6,
    .oldest = 10,
    .title = "Missing numbers"_say,
    .asks = "Find the number that is missing from a sum.",
    .levels = {"In adding, up to 20.", "In subtracting, where the gap may come first.",
               "In multiplying and dividing."},
    .draw = draw_missing_numbers,
};

}  // namespace mazepress
