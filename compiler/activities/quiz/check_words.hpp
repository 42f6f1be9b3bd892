#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/model/activity/plate.hpp"
#include "core/arithmetic/random.hpp"

namespace mazepress {

/// A word's letters, without its spaces.
Items letters_on_boxes(std::string_view word);

/// A letter on a box, with the forms in which it is compared.
struct BoxLetter {
    std::string text;    ///< Empty for a box with no letter.
    std::string folded;  ///< The same in either case.
    std::string sound;   ///< As the guard against rude words reads it.

    explicit BoxLetter(std::string letter = "");
};

struct CheckWord {
    std::string text;
    std::vector<const BoxLetter*> letters;
};

/// The words that one sheet's boards can spell, and those that begin down their wrong ways.
class CheckWords {
public:
    /// With no words of the teacher's `own`, it has ours for that age. Those are in capitals from the age
    /// of 7.
    CheckWords(const Items& own, const std::string& language, int age);
    CheckWords(const CheckWords&) = delete;
    CheckWords(CheckWords&&) = default;

    /// One with at most this many letters. Where ours are too short, it joins two.
    CheckWord draw(std::size_t letters, Random& random) const;
    bool are_ours() const { return own_.empty(); }

    /// One of ours that begins as the word does for `shared` letters and then differs. Null if there is none.
    const CheckWord* parting_from(const CheckWord& word, std::size_t shared, Random& random) const;

    /// The others of ours that have the word's first letter and its length.
    std::vector<const CheckWord*> rivals_of(const CheckWord& word) const;

    /// A letter that would not look out of place among the word's.
    const BoxLetter& any_letter(const CheckWord& word, Random& random) const;

    const std::string& language() const { return language_; }

private:
    CheckWord spelt(const std::string& text);

    std::string language_;
    std::map<std::string, BoxLetter> letters_;
    std::vector<CheckWord> own_;
    std::vector<CheckWord> ours_;  ///< In the order of their folded letters.
    std::map<std::size_t, std::vector<std::size_t>> by_length_;
    bool is_in_our_script_ = true;
};

}  // namespace mazepress
