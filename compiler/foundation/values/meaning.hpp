#pragma once

#include <string>
#include <vector>

// Comparing answers by what they mean. Code that needs no more than this need not include Boost.
namespace mazepress {

/// All that an answer could be taken to mean, worked out once so that it is quick to compare.
class Meaning {
public:
    /// What anyone could read into the text, in any letter case and with either decimal mark. Use this to
    /// check the wrong answers that we choose.
    static Meaning to_anyone(std::string_view text);
    /// What the text means with this decimal mark, where letter case counts. Use this for a teacher's
    /// answers.
    static Meaning as_written(std::string_view text, char decimal_mark);

    /// True if the two answers could mean the same, so that one cannot be a wrong answer to the other.
    bool overlaps(const Meaning& other) const;

    /// Two meanings overlap if they share one of these.
    const std::vector<std::string>& readings() const { return readings_; }

private:
    Meaning(std::string_view text, std::string_view decimal_marks);

    std::vector<std::string> readings_;
};

/// How large the answer looks: its value, or else that of its first number, as in 2:45 or 3x + 1. 0 for
/// words.
double magnitude_of(std::string_view text, char decimal_mark);

/// True if the text is a number, a measure or a sum.
bool has_a_value(std::string_view text);

/// True for the sides of "x + 4 = 6", which is to be solved. False for those of "2x + 3x = 5x", which always
/// holds, and of "3 m = 300" or "X = 10", which are a question and its answer.
bool is_equation(std::string_view left, std::string_view right);

}  // namespace mazepress
