#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/puzzle/readings.hpp"

namespace mazepress {

/// A mark as it is compared: letters that sound alike are one, and case and accents do not count.
std::string sound_of(std::string_view text);

/// The words that marks must not spell, with their near spellings.
class RudeWords {
public:
    /// Those of English and of this language. Safe to call from any thread.
    static const RudeWords& of(const std::string& language);

    /// Told the marks that spell a word, and whether they stand in a line on the page. True stops the search.
    using Found = std::function<bool(const std::vector<std::size_t>& marks, bool in_line)>;

    /// Looks for words of two marks or more that begin at the reading `start`. `sounds` holds each mark's
    /// sound_of(). Of walks that spell the same to the same place, it reports one within the first `fixed`
    /// marks and one that is not. True if it was stopped.
    bool search(const std::vector<Reading>& readings, std::size_t start,
                const std::vector<std::string>& sounds, std::size_t fixed, const Found& found) const;

private:
    explicit RudeWords(const std::string& language);

    std::vector<std::string> words_;  ///< Sorted.
};

}  // namespace mazepress
