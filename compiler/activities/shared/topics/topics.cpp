#include "compiler/activities/shared/topics/topics.hpp"

#include <array>

namespace mazepress {

std::span<const Topic* const> all_topics() {
    using namespace topic;
    static constexpr std::array topics{&count_pictures,
                                       &ten_frames,
                                       &dice,
                                       &more_and_fewer,
                                       &shapes,
                                       &number_bonds,
                                       &addition,
                                       &subtraction,
                                       &times_tables,
                                       &multiplication,
                                       &division,
                                       &remainders,
                                       &missing_numbers,
                                       &doubling_and_halving,
                                       &place_value,
                                       &rounding,
                                       &negative_numbers,
                                       &order_of_operations,
                                       &factors,
                                       &squares_and_roots,
                                       &shaded_fractions,
                                       &equivalent_fractions,
                                       &add_fractions,
                                       &subtract_fractions,
                                       &multiply_fractions,
                                       &divide_fractions,
                                       &fraction_of,
                                       &add_decimals,
                                       &multiply_decimals,
                                       &convert_fractions,
                                       &percent_of,
                                       &ratio,
                                       &tell_the_time,
                                       &elapsed_time,
                                       &count_money,
                                       &give_change,
                                       &convert_units,
                                       &perimeter,
                                       &area,
                                       &angles,
                                       &sequences,
                                       &substitution,
                                       &like_terms,
                                       &expand_brackets,
                                       &one_step_equations,
                                       &two_step_equations,
                                       &first_sounds,
                                       &last_sounds,
                                       &digraphs,
                                       &rhymes,
                                       &spellings,
                                       &english_words,
                                       &french_words,
                                       &german_words,
                                       &italian_words,
                                       &spanish_words};
    return topics;
}

}  // namespace mazepress
