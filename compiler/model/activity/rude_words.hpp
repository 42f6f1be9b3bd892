#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/puzzle/readings.hpp"

namespace mazepress {

/// A mark as it is compared: letters that sound alike are one, and case and accents do not count.
std::string sound_of(std::string_view text);

/// A rude word that some marks spell.
struct RudeSpelling {
    const std::vector<std::size_t>& marks;
    bool in_line;          ///< They stand in a line on the page.
    bool is_plainly_rude;  ///< Else it is a near spelling, or a word such as "die" that is seldom rude.
};

/// The words that marks must not spell, with their near spellings.
class RudeWords {
public:
    /// Those of English and of this language. Safe to call from any thread.
    static const RudeWords& of(const std::string& language);

    /// True if the whole text is one of the words, even with a letter doubled.
    bool has(std::string_view text) const;

    /// True if one of the words is anywhere in the text, and is not in `excuse` too. One that is seldom rude
    /// does not count.
    bool has_part_of(std::string_view text, std::string_view excuse = "") const;

    /// True if a misspelling of `word` is rude, or holds something rude that the word does not.
    bool spoils(std::string_view misspelt, std::string_view word) const {
        return has(misspelt) || has_part_of(misspelt, word);
    }

    /// The words that begin with the letters that have been read so far.
    class Beginnings {
    public:
        explicit Beginnings(std::span<const std::string> words) : words_(words) {}

        /// Those that are left once this sound_of() a mark is read too.
        Beginnings then(std::string_view sound) const;
        bool are_none() const { return words_.empty(); }
        bool is_a_word() const { return !words_.empty() && words_.front().size() == read_; }

    private:
        std::span<const std::string> words_;
        std::size_t read_ = 0;
    };

    Beginnings beginnings() const { return Beginnings(words_); }

    /// True stops the search.
    using Found = std::function<bool(const RudeSpelling&)>;

    /// Looks for words of two marks or more that begin at the reading `start`. `sounds` holds each mark's
    /// sound_of(). Of walks that spell the same to the same place, it reports one within the first `fixed`
    /// marks and one that is not. True if it was stopped.
    bool search(const std::vector<Reading>& readings, std::size_t start,
                const std::vector<std::string>& sounds, std::size_t fixed, const Found& found) const;

private:
    explicit RudeWords(const std::string& language);

    void add(const std::string& word, std::string_view line);

    std::vector<std::string> words_;  ///< Sorted.
    std::set<std::string> plainly_rude_;
    std::set<std::string> seldom_rude_;
    std::set<std::string> only_by_themselves_;  ///< Too short to be read across cells.
};

/// A twin_seed() in which no rude word can be read, even with digits for letters.
std::string polite_twin_seed(std::u16string_view seed, const std::string& language);

}  // namespace mazepress
