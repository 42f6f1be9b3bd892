#include "compiler/readers/illustration/library.hpp"

#include <algorithm>
#include <map>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/illustration/library_data.hpp"
#include "compiler/readers/illustration/nouns.hpp"
#include "compiler/readers/yaml/built_in_yaml.hpp"

namespace mazepress {
namespace {

/// The picture's name in the language, followed by its keywords.
Names words_of(const LibraryPicture& picture, std::string_view language) {
    static const std::map<std::string_view, Names> lines = [] {
        std::map<std::string_view, Names> by_language;
        for (const LibraryWords& words : library_words())
            by_language[words.language] = split(words.rows, '\n');
        return by_language;
    }();
    const Noun* noun =
        picture.emoji.empty() && language != "en" ? find_noun(language, picture.name) : nullptr;
    return noun ? Names{noun->name} : split(lines.at(language).at(picture.row), '|');
}

/// The emoji without a skin tone, or the selectors that keyboards add.
std::string plain_emoji(std::string_view typed) {
    std::string plain;
    typed = trimmed(typed);
    for (std::size_t at = 0; at < typed.size();) {
        const std::size_t start = at;
        const std::int32_t character = next_character(typed, at);
        const bool is_tone = character >= 0x1F3FB && character <= 0x1F3FF;
        const bool is_selector = character == 0xFE0E || character == 0xFE0F;
        if (!is_tone && !is_selector) plain += typed.substr(start, at - start);
    }
    return plain;
}

template <class Test>
LibraryPictures pictures_where(Test test) {
    LibraryPictures found;
    for (const LibraryPicture& picture : library_pictures()) {
        if (test(picture)) found.push_back(&picture);
    }
    return found;
}

/// An emoji comes first, and a drawing for artworks last, so that a new drawing never changes what a name
/// means.
const LibraryPicture* first_of(const LibraryPictures& pictures) {
    const auto rank = [](const LibraryPicture* one) {
        return std::pair(one->emoji.empty(),
                         place_among(Names{"wildlife", "architecture", "patterns"}, one->group).has_value());
    };
    return pictures.empty() ? nullptr : std::ranges::min(pictures, {}, rank);
}

enum class Match { whole_name, keyword, start_of_word, none };

Match match_of(const std::string& letters, const Names& words) {
    if (bare_letters(words.front()) == letters) return Match::whole_name;
    const Names parts = split(words.front(), ' ');
    if (std::ranges::count(parts, letters, bare_letters) + std::ranges::count(words, letters, bare_letters) >
        0)
        return Match::keyword;
    const auto starts_so = [&](std::string_view word) { return bare_letters(word).starts_with(letters); };
    return starts_so(words.front()) || std::ranges::any_of(parts, starts_so) ? Match::start_of_word
                                                                             : Match::none;
}

}  // namespace

std::span<const LibraryPicture> library_pictures() {
    static const std::vector<LibraryPicture> pictures = [] {
        std::vector<LibraryPicture> rows;
        for (const std::string_view line : split(library_data.rows, '\n')) {
            const Names cells = split(line, '|');
            const std::optional<std::size_t> facing =
                place_among(Names{"neither", "left", "right"}, cells.at(3));
            rows.push_back({cells.at(0), cells.at(1) == "-" ? "" : cells.at(1), cells.at(2), rows.size(),
                            facing ? std::optional(static_cast<Facing>(*facing)) : std::nullopt});
        }
        return rows;
    }();
    return pictures;
}

std::string_view name_in(std::string_view language, const LibraryPicture& picture) {
    return words_of(picture, language).front();
}

const LibraryPicture* picture_called(std::string_view typed) {
    const auto exact = std::ranges::lower_bound(library_pictures(), typed, {}, &LibraryPicture::name);
    if (exact != library_pictures().end() && exact->name == typed) return &*exact;
    const std::string emoji = plain_emoji(typed);
    const std::string letters = bare_letters(typed);
    return first_of(pictures_where([&](const LibraryPicture& one) {
        return (!emoji.empty() && one.emoji == emoji) || bare_letters(one.name) == letters;
    }));
}

const LibraryPicture* picture_called(std::string_view typed, std::string_view language) {
    const std::string letters = bare_letters(typed);
    return first_of(pictures_where([&](const LibraryPicture& one) {
        return !letters.empty() && bare_letters(name_in(language, one)) == letters;
    }));
}

LibraryPictures pictures_tagged(std::string_view typed, std::string_view language) {
    const std::string letters = bare_letters(typed);
    const LibraryPictures found = pictures_where([&](const LibraryPicture& one) {
        const Names words = words_of(one, language);
        return !one.emoji.empty() && count_characters(letters) > 2 &&
               bare_letters(words.front()).ends_with(letters) &&
               std::ranges::count(words, letters, bare_letters) > 0;
    });
    return found.empty() && language != "en" ? pictures_tagged(typed, "en") : found;
}

LibraryPictures search_pictures(std::string_view typed, std::string_view language) {
    if (trimmed(typed).empty()) return pictures_where([](const LibraryPicture&) { return true; });
    const std::string emoji = plain_emoji(typed);
    const std::string letters = bare_letters(typed);
    // Shorter names come first, as they are of plainer things. A whole group keeps its own order.
    std::multimap<std::pair<Match, std::ptrdiff_t>, const LibraryPicture*> ranked;
    for (const LibraryPicture& one : library_pictures()) {
        Match match = one.emoji == emoji ? Match::whole_name : Match::none;
        if (!letters.empty())
            match = std::min(match_of(letters, words_of(one, "en")),
                             language == "en" ? match : match_of(letters, words_of(one, language)));
        if (one.group == letters) match = std::min(match, Match::keyword);
        if (match != Match::none)
            ranked.emplace(std::pair(match, one.group == letters ? 0 : std::ranges::count(one.name, '-')),
                           &one);
    }
    LibraryPictures found;
    for (const auto& [match, picture] : ranked) found.push_back(picture);
    return found;
}

Message picture_suggestion(std::string_view typed, std::string_view language) {
    constexpr std::size_t most = 4;
    LibraryPictures found = pictures_tagged(typed, language);
    if (found.empty() || found.size() >= most) found = search_pictures(typed, language);
    Names names;
    for (const LibraryPicture* one : found) {
        if (names.size() < most) names.push_back(language == "en" ? one->name : name_in(language, *one));
    }
    if (names.empty()) {
        Names all;
        for (const LibraryPicture& one : library_pictures())
            all.insert(all.end(), {one.name, name_in(language, one)});
        if (const auto near = closest(typed, all)) names.push_back(*near);
    }
    return names.empty() ? Message() : "did-you-mean-one-of"_msg(names);
}

std::string usual_word_for(const LibraryPicture& picture) {
    static const std::map<std::string, std::string> words = [] {
        BuiltInYaml table(Shelf::phonics, "pictures");
        std::map<std::string, std::string> listed;
        for (const Entry& entry : table.entries()) {
            std::string& all = listed[entry.value->items.front()->text];
            all += (all.empty() ? "" : " or ") + entry.key->text;
        }
        return listed;
    }();
    const auto word = words.find(std::string(picture.name));
    return word == words.end() ? noun_in("en", picture) : word->second;
}

std::string noun_in(std::string_view language, const LibraryPicture& picture) {
    static const std::map<std::string, std::string> nouns = [] {
        BuiltInYaml table(Shelf::pictures, "nouns");
        std::map<std::string, std::string> listed;
        for (const Entry& entry : table.entries()) listed[entry.key->text] = entry.value->text;
        return listed;
    }();
    if (language != "en") return std::string(name_in(language, picture));
    std::string name(picture.name);
    if (const auto noun = nouns.find(name); noun != nouns.end()) return noun->second;
    std::ranges::replace(name, '-', ' ');
    return name;
}

}  // namespace mazepress
