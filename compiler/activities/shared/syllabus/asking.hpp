#pragma once

#include <boost/rational.hpp>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/activities/shared/syllabus/saying.hpp"
#include "compiler/foundation/words/locale.hpp"

namespace mazepress {

class Random;
struct Question;

using Number = boost::rational<std::int64_t>;

/// How a number is written. A wrong answer that cannot be written as the right one is, is left out, as its
/// look would give it away.
enum class Written {
    count,     ///< A whole number that is not negative.
    integer,   ///< Any whole number.
    fraction,  ///< More than 0 and in its lowest terms, with any whole ones in front: 1 1/2.
    decimal,   ///< More than 0, with four decimals at the most.
    money,     ///< It counts hundredths.
    time,      ///< It counts minutes since midnight, and is written by the region's clock.
    dial,      ///< The same, but always from 1:00 to 12:59.
};

/// What fills a blank: text, or a whole number.
struct Filling {
    Filling(int number) : text(std::to_string(number)) {}
    Filling(std::string words) : text(std::move(words)) {}
    Filling(std::string_view words) : text(words) {}
    Filling(const char* words) : text(words) {}

    std::string text;
};

using Fillings = std::initializer_list<Filling>;

/// What a topic makes one question with. It draws numbers, asks, and names the mistakes that a child could
/// make. If it asks nothing, its numbers did not suit, and it is simply called again.
class Asking {
public:
    /// The question goes into `made`.
    Asking(int level_asked, const Locale& locale_asked, Random& random, Question& made)
        : level(level_asked), locale(locale_asked), random_(random), made_(made) {}

    const int level;  ///< From 1 to 3.
    const Locale& locale;

    // Drawing lots. Compilers differ in the order in which they work out an expression, so draw one in each.

    /// Both ends are included.
    int between(int least, int most);
    bool flip() { return between(0, 1) == 0; }
    template <class Thing>
    Thing one_of(std::initializer_list<Thing> things) {
        return things.begin()[between(0, static_cast<int>(things.size()) - 1)];
    }
    template <class Thing>
    const Thing& one_of(const std::vector<Thing>& things) {
        return things[static_cast<std::size_t>(between(0, static_cast<int>(things.size()) - 1))];
    }
    template <class Thing>
    Thing by_level(Thing first, Thing second, Thing third) const {
        if (level == 1) return first;
        return level == 2 ? std::move(second) : std::move(third);
    }

    // Writing.

    /// Fills each {}, and writes × and ÷ as the region does.
    std::string maths(std::string_view pattern, Fillings fillings) const;
    std::string say(Saying saying, Fillings fillings = {}) const;
    /// Empty if the number cannot be written so.
    std::string text(Number number, Written form) const;

    // Asking. One of these comes before any wrong answer. A `unit` such as " cm" follows every answer.

    /// A question such as "3 + 4", which equals its answer.
    void sum(const std::string& question, Number answer, Written form = Written::count);
    void sum(const std::string& question, const std::string& answer);
    /// A question such as "3 + ? = 7", whose answer goes in the place of the question mark.
    void gap(const std::string& question, Number answer, Written form = Written::count);
    /// Any other.
    void ask(const std::string& question, Number answer, Written form = Written::count,
             std::string_view unit = "");
    void ask(const std::string& question, const std::string& answer);

    /// On a stone, this stands under the question, with an answer in the place of its {}.
    void claim(const std::string& pattern);
    void also_right(const std::string& answer);

    /// Give the likeliest first. One that is right, or that has been given already, is passed over.
    void wrong(Number answer, Saying mistake);
    void wrong(const std::string& answer, Saying mistake);
    /// The two answers that are this much too large and too small.
    void out_by(Number amount, Saying mistake);

private:
    Random& random_;
    Question& made_;
    Number answer_;
    Written form_ = Written::count;
    std::string unit_;
};

}  // namespace mazepress
