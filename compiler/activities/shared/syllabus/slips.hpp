// The mistakes and the forms of writing that several topics share.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "compiler/activities/shared/syllabus/asking.hpp"
#include "compiler/activities/shared/syllabus/saying.hpp"

namespace mazepress {

/// Each follows "The child".
namespace slip {
inline constexpr Saying added_instead = "added instead"_say;
inline constexpr Saying subtracted_instead = "subtracted instead"_say;
inline constexpr Saying multiplied_instead = "multiplied instead"_say;
inline constexpr Saying divided_instead = "divided instead"_say;
inline constexpr Saying forgot_to_carry = "forgot to carry"_say;
inline constexpr Saying lost_a_sign = "lost a minus sign"_say;
inline constexpr Saying miscounted = "was one or two out in counting"_say;
inline constexpr Saying miscounted_tens = "was a ten out"_say;
inline constexpr Saying misplaced_point = "put the decimal point in the wrong place"_say;
inline constexpr Saying stopped_early = "stopped one step early"_say;
inline constexpr Saying swapped_digits = "swapped the digits"_say;
inline constexpr Saying wrong_zeros = "wrote a zero too many or too few"_say;
inline constexpr Saying was_out_in_a_table = "was one step out in a times table"_say;
inline constexpr Saying was_out_in_the_top = "was one out in the top number"_say;
}  // namespace slip

// Each of these adds its wrong answers to a question that has been asked.

/// Things counted twice, or missed.
void count_wrongly(Asking& asking, int count);
/// One or two out either way.
void count_on_wrongly(Asking& asking);
void add_wrongly(Asking& asking, int left, int right);
void subtract_wrongly(Asking& asking, int left, int right);
void recall_product_wrongly(Asking& asking, int one, int other);
void recall_quotient_wrongly(Asking& asking, int dividend, int divisor);

/// 63 for 36. Any number without two different figures from 1 to 9 comes back as it is.
int digits_swapped(int number);

/// A fraction between 0 and 1 in its lowest terms, with one of these denominators.
Number proper_fraction(Asking& asking, std::initializer_list<int> denominators);

/// A negative number in brackets, as it stands after a sign.
std::string bracketed(int number);

/// Such as "3x - y + 4", from each term's number and letter. Terms that are 0 are left out.
std::string expression(std::initializer_list<std::pair<int, std::string_view>> terms);

}  // namespace mazepress
