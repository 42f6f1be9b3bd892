#pragma once

#include <string>
#include <string_view>

namespace mazepress {

/// What a picture is called in a title or a sentence. A form is empty where the grammar for it is not known.
struct Noun {
    std::string name{};     ///< By itself: "Hase".
    std::string subject{};  ///< With its article: "der Hase".
    std::string object{};   ///< As what is found or seen: "den Hasen".
};

/// The noun for a picture of the library, from templates/nouns/. Null if that has none.
const Noun* find_noun(std::string_view language, std::string_view picture);

/// The noun that is this word, in the language or else in English. Null if there is none.
const Noun* noun_spelt(std::string_view language, std::string_view word);

}  // namespace mazepress
