#pragma once

#include "compiler/activities/shared/lesson/pool.hpp"
#include "compiler/activities/shared/lesson/question.hpp"

namespace mazepress {

enum class Operation { times, add_to, subtract_from, divide_by };

/// One kind of sum. `number` is the table for × and ÷, the total for +, and the first number for −.
struct Drill {
    Operation operation;
    int number;
};

/// A dozen or two different sums, with the signs of the language and children's slips for wrong answers.
std::vector<Question> sums_for(Drill drill, std::string_view language, Random& random);

/// What a child may say for a number: one or two out, with its digits swapped, or ten out.
Items slips_for(int right);

/// Wrong answers for the next number in a count. None belongs to the count but the one after `right`.
Pool miscounts_for(int right, int step);

/// Items for stones.
struct Sorting {
    Items right;
    Pool wrong;
};

/// The table up to twelve, and numbers that are near it.
Sorting multiples_of(int number);
/// Pairs that make the total, and pairs that nearly do.
Sorting bonds_to(int total);

}  // namespace mazepress
