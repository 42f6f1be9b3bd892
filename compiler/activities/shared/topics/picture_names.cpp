// A picture's name in another language. There is a topic for each language.
#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/activities/shared/syllabus/phonics.hpp"
#include "compiler/activities/shared/topics/topics.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/model/activity/rude_words.hpp"
#include "compiler/readers/illustration/library.hpp"
#include "compiler/readers/illustration/nouns.hpp"
#include "compiler/readers/regions/regions.hpp"

namespace mazepress {
namespace {

/// The first letter stays, so that the word still looks like itself.
void misspell(Asking& asking, const std::string& word, const std::string& language) {
    const std::vector<std::string> letters = graphemes(word);
    const RudeWords& rude = RudeWords::of(language);
    const auto offer = [&](const std::vector<std::string>& changed, Saying mistake) {
        std::string misspelt;
        for (const std::string& letter : changed) misspelt += letter;
        if (!rude.spoils(misspelt, word)) asking.wrong(misspelt, mistake);
    };
    for (std::size_t place = 1; place + 1 < letters.size(); ++place) {
        // Switzerland writes ss for it.
        if (letters[place] == "ß") continue;
        std::vector<std::string> changed = letters;
        changed[place] = letters[place] == letters[place + 1] ? "" : bare_letters(letters[place]);
        offer(changed, changed[place].empty() ? "wrote a double letter once"_say : "left out an accent"_say);
    }
    for (int tries = 0; tries < 4; ++tries) {
        const auto place = static_cast<std::size_t>(asking.between(1, static_cast<int>(letters.size()) - 3));
        std::vector<std::string> changed = letters;
        if (tries % 2 == 0) std::swap(changed[place], changed[place + 1]);
        if (tries % 2 == 1) changed[place] += letters[place];
        offer(changed, tries % 2 == 0 ? "swapped two letters"_say : "doubled a letter"_say);
    }
}

void name_a_picture(Asking& asking, const std::string& language) {
    constexpr std::size_t shortest_to_misspell = 5;
    const auto is_an_animal = [](const std::string& picture) {
        return picture_called(picture)->group == "animals";
    };
    const auto noun_for = [&](const std::string& picture) {
        const std::string& noun = find_noun(language, picture)->name;
        return language == "en" ? respelt(noun, asking.locale) : noun;
    };
    const std::string& picture = asking.one_of(vocabulary_pictures());
    const std::string noun = noun_for(picture);
    if (asking.level == 1 && !is_an_animal(picture)) return;
    if (asking.level == 3 && count_characters(noun) < shortest_to_misspell) return;
    asking.ask("(picture " + picture + ")", noun);
    if (asking.level == 3) return misspell(asking, noun, language);
    for (const std::string& other : vocabulary_pictures()) {
        if (asking.level == 2 && noun_for(other).front() == noun.front())
            asking.wrong(noun_for(other), "mixed up two words that start alike"_say);
    }
    for (int tries = 0; tries < 12; ++tries) {
        const std::string& other = asking.one_of(vocabulary_pictures());
        if (is_an_animal(other) == is_an_animal(picture))
            asking.wrong(noun_for(other), "gave the name of another picture"_say);
    }
}

/// The two letters are the language's code.
template <char first, char second>
void name_in_language(Asking& asking) {
    name_a_picture(asking, {first, second});
}

constexpr Topic picture_names(std::string_view name, Saying title, std::string_view asks,
                              void (*draw)(Asking&)) noexcept {
    return {.name = name,
            .strand = Strand::words,
            .youngest = 7,
            .oldest = 14,
            .title = title,
            .asks = asks,
            .levels = {"Animals and plants.", "Everyday things, among words that start alike.",
                       "The right spelling."},
            .draw = draw,
            .task = "Leave each picture by the path with its name, rightly spelt."_say};
}

}  // namespace

const Topic topic::english_words = picture_names("english-words", "English words"_say,
                                                 "Name a picture in English.", name_in_language<'e', 'n'>);
const Topic topic::french_words = picture_names("french-words", "French words"_say,
                                                "Name a picture in French.", name_in_language<'f', 'r'>);
const Topic topic::german_words = picture_names("german-words", "German words"_say,
                                                "Name a picture in German.", name_in_language<'d', 'e'>);
const Topic topic::italian_words = picture_names("italian-words", "Italian words"_say,
                                                 "Name a picture in Italian.", name_in_language<'i', 't'>);
const Topic topic::spanish_words = picture_names("spanish-words", "Spanish words"_say,
                                                 "Name a picture in Spanish.", name_in_language<'e', 's'>);

}  // namespace mazepress
