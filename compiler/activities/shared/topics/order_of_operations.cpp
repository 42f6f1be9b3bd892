#include "compiler/activities/shared/syllabus/slips.hpp"
#include "compiler/activities/shared/topics/topics.hpp"

namespace mazepress {
namespace {

constexpr Saying left_to_right = "worked from left to right"_say;
constexpr Saying added_first = "added or subtracted first"_say;

struct Operands {
    int a;
    int b;
    int c;
    int d;
};

void ask_with_a_product(Asking& asking, const Operands& drawn, int form) {
    const auto [a, b, c, d] = drawn;
    if (form == 1) {
        asking.sum(asking.maths("{} + {} × {}", {a, b, c}), a + b * c);
        asking.wrong((a + b) * c, left_to_right);
        asking.wrong(a + b + c, slip::added_instead);
    } else if (form == 2) {
        asking.sum(asking.maths("{} - {} × {}", {a + b * c, b, c}), a);
        asking.wrong((a + b * c - b) * c, left_to_right);
        asking.wrong(a + b * c - b - c, slip::subtracted_instead);
    } else {
        asking.sum(asking.maths("{} × {} - {}", {b, c + d, d}), b * (c + d) - d);
        asking.wrong(b * c, added_first);
        asking.wrong(b * (c + d) + d, slip::added_instead);
    }
}

void ask_with_brackets(Asking& asking, const Operands& drawn, int form) {
    const auto [a, b, c, d] = drawn;
    if (form == 1) {
        asking.sum(asking.maths("{} × ({} + {})", {b, a, c}), b * (a + c));
        asking.wrong(b * a + c, "ignored the brackets"_say);
    } else if (form == 2) {
        asking.sum(asking.maths("{} + {} ÷ {}", {a * b, b * c, b}), a * b + c);
        asking.wrong(a + c, left_to_right);
        asking.wrong(a * b + b * c - b, slip::subtracted_instead);
    } else {
        asking.sum(asking.maths("{} - ({} - {})", {a + b * c + d, b + d, d}), a + b * c + d - b);
        asking.wrong(a + b * c - b - d, "ignored the brackets"_say);
    }
}

void ask_with_a_power(Asking& asking, const Operands& drawn, int form) {
    const auto [a, b, c, d] = drawn;
    if (form == 1) {
        asking.sum(asking.maths("{} + {} × {}^2", {a, d, b}), a + d * b * b);
        asking.wrong(a + d * b * d * b, "multiplied before squaring"_say);
        asking.wrong((a + d) * b * b, added_first);
        asking.wrong(a + d * b * 2, "doubled instead of squaring"_say);
    } else if (form == 2) {
        asking.sum(asking.maths("({} + {})^2 - {}", {b, d, a}), (b + d) * (b + d) - a);
        asking.wrong(b + d * d - a, "ignored the brackets"_say);
        asking.wrong((b + d) * 2 - a, "doubled instead of squaring"_say);
        asking.wrong((b + d) * (b + d), slip::stopped_early);
    } else {
        asking.sum(asking.maths("{} - {} × {} + {}", {a + b * c + d, b, c, d}), a + 2 * d);
        asking.wrong(a, "added before subtracting"_say);
        asking.wrong((a + b * c + d - b) * c + d, left_to_right);
    }
}

void draw_order_of_operations(Asking& asking) {
    const Operands drawn{asking.between(2, 9), asking.between(2, 6), asking.between(2, 7),
                         asking.between(2, 5)};
    const int form = asking.between(1, 3);
    asking.by_level(ask_with_a_product, ask_with_brackets, ask_with_a_power)(asking, drawn, form);
    asking.out_by(drawn.b, slip::was_out_in_a_table);
    asking.out_by(1, slip::miscounted);
}

}  // namespace

const Topic topic::order_of_operations{
    .name = "order-of-operations",
    .strand = Strand::arithmetic,
    .youngest = 9,
    .oldest = 13,
    .title = "Order of operations"_say,
    .asks = "Work out a sum in the right order.",
    .levels = {"Multiplying before adding.", "Brackets and dividing.", "Powers, and three operations."},
    .draw = draw_order_of_operations,
};

}  // namespace mazepress
