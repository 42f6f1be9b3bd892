// How English words sound, by the CMU Pronouncing Dictionary. Its accent is American.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/notation.hpp"

namespace mazepress::testing::pupil {

/// A word in ARPAbet, such as K AE1 T. A vowel ends with its stress.
using Phones = Texts;

bool is_in_dictionary(std::string_view word);

/// Every way to say a word. One that the dictionary lacks is said as the two words that it is made of.
/// The old "hw" of "wheel" is given as a plain w. Throws Puzzled if there are none.
std::vector<Phones> ways_to_say(const std::string& word);

/// The phones without their stresses and with a space round each, so that one text can be sought in another.
std::string spaced(const Phones& phones);

/// Whether two words are the same from the last stressed vowel on. The vowels of "dog" and "frog" count as
/// one, as they do in Britain and in much of America.
bool rhyme(const Phones& one, const Phones& other);

/// An entry of templates/phonics/pictures.yaml.
struct PicturedWord {
    std::string word;
    std::string picture;
    Texts sounds;
    Texts flags;

    bool is_said_in(std::string_view tag) const;
    /// The dictionary's ways to say the word that agree with its `sounds`, allowing for a British accent.
    std::vector<Phones> agreed_ways() const;
};

const std::vector<PicturedWord>& pictured_words();

}  // namespace mazepress::testing::pupil
