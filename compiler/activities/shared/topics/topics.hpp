// Each topic has a file in this folder, and a place in the list of topics.cpp.
#pragma once

#include <span>

#include "compiler/activities/shared/syllabus/topic.hpp"

namespace mazepress {

namespace topic {
extern const Topic count_pictures, ten_frames, dice, more_and_fewer, shapes;
extern const Topic number_bonds, addition, subtraction, times_tables, multiplication, division, remainders,
    missing_numbers, doubling_and_halving, place_value, rounding, negative_numbers, order_of_operations,
    factors, squares_and_roots;
extern const Topic shaded_fractions, equivalent_fractions, add_fractions, subtract_fractions,
    multiply_fractions, divide_fractions, fraction_of, add_decimals, multiply_decimals, convert_fractions,
    percent_of, ratio;
extern const Topic tell_the_time, elapsed_time, count_money, give_change, convert_units, perimeter, area,
    angles;
extern const Topic sequences, substitution, like_terms, expand_brackets, one_step_equations,
    two_step_equations;
extern const Topic first_sounds, last_sounds, digraphs, rhymes, spellings, english_words, french_words,
    german_words, italian_words, spanish_words;
}  // namespace topic

/// Strand by strand, from the youngest.
std::span<const Topic* const> all_topics();

}  // namespace mazepress
