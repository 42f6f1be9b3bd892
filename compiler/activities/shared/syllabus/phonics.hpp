// English words with their pictures, sounds and spellings, from templates/phonics/.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/foundation/words/locale.hpp"
#include "compiler/readers/illustration/library.hpp"

namespace mazepress {

using Sounds = std::vector<std::string>;

/// A word that a child says at once on seeing its picture.
struct PictureWord {
    std::string word;
    std::string picture;  ///< Its name in the library.
    Sounds sounds;
    bool varies = false;  ///< Its vowel depends on the accent.

    /// The picture as it is typed in a question.
    std::string shown() const { return "(picture " + picture + ")"; }
    /// Its sounds from its vowel on, which are the same in words that rhyme. Empty unless it has one
    /// syllable, which sounds the same in every accent.
    std::string rime() const;
    /// That vowel, or nothing.
    std::string vowel() const;
};

/// Those that children of the region say. With no region, they are those that all children say.
const std::vector<PictureWord>& picture_words(const Locale& locale);

bool is_a_vowel(std::string_view sound);

/// The sounds that some letters usually make: "c" gives k, and "qu" gives k and w. Empty if we know none.
Sounds sounds_of(std::string_view letters);

/// The consonants that children mishear for this one.
Sounds sounds_like(std::string_view sound);

/// The picture that tells a child to spell this English word. Null if a child would call each by another.
const LibraryPicture* picture_that_says(const std::string& word);

/// The library's names of the pictures that have one everyday noun in every language.
const std::vector<std::string>& vocabulary_pictures();

struct SpellingPattern {
    std::string letters;  ///< Such as "igh", or "a-e" for two that a consonant parts.
    int stage = 0;
    std::vector<std::string> words{};
    std::vector<std::string> instead{};  ///< What a child might write for it.
    std::vector<std::string> real{};     ///< The real words that those give.

    /// The word with these letters in the place of the pattern. For a split pattern, `end` takes the place of
    /// its e.
    std::string with(const std::string& word, std::string_view other, std::string_view end = "") const;
};

const std::vector<SpellingPattern>& spelling_patterns();

}  // namespace mazepress
