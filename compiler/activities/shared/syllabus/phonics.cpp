#include "compiler/activities/shared/syllabus/phonics.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/yaml/built_in_yaml.hpp"

namespace mazepress {
namespace {

constexpr std::string_view vowel_sounds = "a e i o u ai ee igh oa oo uu ar or ur ow oi ear air er";
constexpr std::string_view consonant_sounds = "b ch d f g h j k l m n ng p r s sh t th v w y z";

std::vector<std::string> words_in_text(std::string_view text, char between = ' ') {
    const Names words = split(text, between);
    return {words.begin(), words.end()};
}

/// The words of all regions but those with the flags that are `left_out`.
std::vector<PictureWord> read_picture_words(const Names& left_out) {
    BuiltInYaml table(Shelf::phonics, "pictures");
    std::vector<PictureWord> words;
    for (const Entry& entry : table.entries()) {
        const std::vector<const Node*>& items = entry.value->items;
        const auto has_flag = [&](std::string_view flag) {
            return std::ranges::count(items, flag, &Node::text) > 0;
        };
        if (std::ranges::none_of(left_out, has_flag))
            words.push_back(
                {entry.key->text, items[0]->text, words_in_text(items[1]->text), has_flag("varies")});
    }
    return words;
}

std::string other_names(std::string_view key) {
    BuiltInYaml table(Shelf::phonics, "other-names");
    const std::vector<Entry> entries = table.entries();
    return single_spaced(std::ranges::find(entries, key, &Entry::name)->value->text);
}

}  // namespace

bool is_a_vowel(std::string_view sound) {
    static const Names vowels = split(vowel_sounds, ' ');
    return place_among(vowels, sound).has_value();
}

std::string PictureWord::vowel() const {
    const bool has_one = !varies && std::ranges::count_if(sounds, is_a_vowel) == 1;
    return has_one ? *std::ranges::find_if(sounds, is_a_vowel) : "";
}

std::string PictureWord::rime() const {
    std::string rime;
    for (auto sound = std::ranges::find(sounds, vowel()); sound != sounds.end(); ++sound)
        rime += *sound + ' ';
    return rime;
}

const std::vector<PictureWord>& picture_words(const Locale& locale) {
    if (locale.is_american) {
        static const std::vector<PictureWord> american = read_picture_words({"uk"});
        return american;
    }
    if (locale.region == "GB" || locale.region == "IE") {
        static const std::vector<PictureWord> british = read_picture_words({"us"});
        return british;
    }
    static const std::vector<PictureWord> common = read_picture_words({"uk", "us"});
    return common;
}

Sounds sounds_of(std::string_view letters) {
    static constexpr auto other_spellings =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"c", "k"},
                                                                      {"ck", "k"},
                                                                      {"q", "k w"},
                                                                      {"qu", "k w"},
                                                                      {"x", "k s"},
                                                                      {"ph", "f"},
                                                                      {"wh", "w"},
                                                                      {"ff", "f"},
                                                                      {"ll", "l"},
                                                                      {"ss", "s"},
                                                                      {"nk", "ng k"},
                                                                      {"ay", "ai"},
                                                                      {"ea", "ee"},
                                                                      {"ie", "igh"},
                                                                      {"oy", "oi"},
                                                                      {"ou", "ow"},
                                                                      {"ir", "ur"},
                                                                      {"er", "ur"}});
    for (const auto& [spelling, sounds] : other_spellings) {
        if (spelling == letters) return words_in_text(sounds);
    }
    const auto is_a_consonant = [](std::string_view one) {
        return place_among(split(consonant_sounds, ' '), one);
    };
    if (is_a_vowel(letters) || is_a_consonant(letters)) return {std::string(letters)};
    // A blend such as "st" has a sound for each letter.
    const bool is_a_blend = letters.size() == 2 && letters.find_first_of("aeiouhq") == std::string_view::npos;
    Sounds blend;
    for (std::size_t place = 0; is_a_blend && place < letters.size(); ++place) {
        const Sounds one = sounds_of(letters.substr(place, 1));
        if (one.empty()) return {};
        blend.insert(blend.end(), one.begin(), one.end());
    }
    return blend;
}

Sounds sounds_like(std::string_view sound) {
    constexpr std::string_view alike =
        "b p, d t, g k, m n, f v, s z, l r, r w, j ch, sh ch, sh s, th f, th s, n ng, k t, b d, y w, g j, b "
        "v";
    Sounds found;
    for (const std::string_view pair : split(alike, ',')) {
        const Names two = split(pair, ' ');
        if (two.front() == sound || two.back() == sound)
            found.emplace_back(two.front() == sound ? two.back() : two.front());
    }
    return found;
}

const LibraryPicture* picture_that_says(const std::string& word) {
    static const std::map<std::string, std::string> pictures = [] {
        std::map<std::string, std::string> listed;
        for (const std::string& name : words_in_text(other_names("misnamed"))) listed[name] = "";
        for (const std::string& pair : words_in_text(other_names("synonyms"), ','))
            listed[pair.substr(0, pair.find(' '))] = pair.substr(pair.find(' ') + 1);
        for (const PictureWord& one : read_picture_words({})) listed[one.word] = one.picture;
        return listed;
    }();
    const auto listed = pictures.find(fold_case(word));
    if (listed == pictures.end()) return picture_called(word);
    return listed->second.empty() ? nullptr : picture_called(listed->second);
}

const std::vector<std::string>& vocabulary_pictures() {
    static const std::vector<std::string> names = words_in_text(other_names("vocabulary"));
    return names;
}

std::string SpellingPattern::with(const std::string& word, std::string_view other,
                                  std::string_view end) const {
    const bool is_split = has_part(letters, "-");
    if (!is_split) return std::string(word).replace(word.find(letters), letters.size(), other);
    const std::size_t vowel = word.rfind(letters.front(), word.size() - 2);
    return word.substr(0, word.size() - 1).replace(vowel, 1, other).append(end);
}

const std::vector<SpellingPattern>& spelling_patterns() {
    static const std::vector<SpellingPattern> patterns = [] {
        BuiltInYaml table(Shelf::phonics, "spellings");
        std::vector<SpellingPattern> read;
        for (const Entry& entry : table.entries()) {
            SpellingPattern& pattern = read.emplace_back(SpellingPattern{entry.key->text});
            const std::map<std::string, std::vector<std::string>*> lists{
                {"words", &pattern.words}, {"instead", &pattern.instead}, {"real", &pattern.real}};
            for (const Entry& field : table.entries(*entry.value)) {
                if (field.name == "stage") pattern.stage = std::stoi(field.value->text);
                for (const Node* word : field.value->items) lists.at(field.name)->push_back(word->text);
            }
        }
        return read;
    }();
    return patterns;
}

}  // namespace mazepress
