#include "compiler/activities/shared/syllabus/slips.hpp"

#include <cstdlib>
#include <numeric>

namespace mazepress {
namespace {

/// Works out each column by itself, and keeps only the last figure of each result.
template <class Work>
int column_by_column(int left, int right, Work work) {
    int result = 0;
    for (int place = 1; place <= left || place <= right; place *= 10)
        result += work(left / place % 10, right / place % 10) % 10 * place;
    return result;
}

}  // namespace

void count_wrongly(Asking& asking, int count) {
    for (const int by : {1, 2}) {
        asking.wrong(count + by, "counted some twice"_say);
        if (count > by) asking.wrong(count - by, "missed some out"_say);
    }
    if (count == 6 || count == 9) asking.wrong(15 - count, "mixed up 6 and 9"_say);
    if (count > 11) asking.wrong(digits_swapped(count), slip::swapped_digits);
}

void count_on_wrongly(Asking& asking) {
    asking.out_by(1, slip::miscounted);
    asking.out_by(2, slip::miscounted);
}

void add_wrongly(Asking& asking, int left, int right) {
    const int total = left + right;
    if (total <= 20) {
        asking.wrong(total - 1, "counted on from the first number itself"_say);
        count_on_wrongly(asking);
        return asking.wrong(std::abs(left - right), slip::subtracted_instead);
    }
    const int uncarried = column_by_column(left, right, [](int one, int other) { return one + other; });
    if (left % 10 + right % 10 >= 10) asking.wrong(total - 10, slip::forgot_to_carry);
    if (std::to_string(uncarried).size() == std::to_string(total).size())
        asking.wrong(uncarried, slip::forgot_to_carry);
    asking.out_by(10, slip::miscounted_tens);
    asking.out_by(1, slip::miscounted);
    if (total > 200) asking.out_by(100, "was a hundred out"_say);
}

void subtract_wrongly(Asking& asking, int left, int right) {
    const int rest = left - right;
    if (left <= 20) {
        asking.wrong(rest + 1, "counted back from the first number itself"_say);
        count_on_wrongly(asking);
        return asking.wrong(left + right, slip::added_instead);
    }
    asking.wrong(column_by_column(left, right, [](int one, int other) { return std::abs(one - other); }),
                 "took the smaller digit from the larger in each column"_say);
    if (left % 10 < right % 10)
        asking.wrong(rest + 10, "took a ten from the next column, but did not cross it off"_say);
    asking.out_by(10, slip::miscounted_tens);
    asking.out_by(1, slip::miscounted);
    if (rest > 200) asking.out_by(100, "was a hundred out"_say);
}

void recall_product_wrongly(Asking& asking, int one, int other) {
    asking.out_by(other, slip::was_out_in_a_table);
    asking.out_by(one, slip::was_out_in_a_table);
    asking.wrong(one + other, slip::added_instead);
    asking.out_by(2 * other, "was two steps out in a times table"_say);
    if (one * other > 20) asking.wrong(digits_swapped(one * other), slip::swapped_digits);
}

void recall_quotient_wrongly(Asking& asking, int dividend, int divisor) {
    asking.out_by(1, slip::was_out_in_a_table);
    asking.out_by(2, "was two steps out in a times table"_say);
    asking.wrong(dividend - divisor, slip::subtracted_instead);
}

int digits_swapped(int number) {
    return number < 10 || number > 99 || number % 10 == 0 ? number : number % 10 * 10 + number / 10;
}

Number proper_fraction(Asking& asking, std::initializer_list<int> denominators) {
    const int bottom = asking.one_of(denominators);
    int top = 0;
    while (std::gcd(top, bottom) != 1) top = asking.between(1, bottom - 1);
    return {top, bottom};
}

std::string bracketed(int number) {
    return number < 0 ? '(' + std::to_string(number) + ')' : std::to_string(number);
}

std::string expression(std::initializer_list<std::pair<int, std::string_view>> terms) {
    std::string text;
    for (const auto& [number, letter] : terms) {
        if (number == 0) continue;
        if (!text.empty()) text += number < 0 ? " - " : " + ";
        if (text.empty() && number < 0) text += '-';
        if (std::abs(number) != 1 || letter.empty()) text += std::to_string(std::abs(number));
        text += letter;
    }
    return text.empty() ? "0" : text;
}

}  // namespace mazepress
