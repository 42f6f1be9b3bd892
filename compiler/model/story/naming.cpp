#include "compiler/model/story/naming.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

/// Words that cameras, editors and sellers put in a file's name, and that say nothing of what it shows.
constexpr auto noise_words = std::to_array<std::string_view>(
    {"art",    "artboard", "asset",      "bw",    "cartoon",      "clip",     "clipart",
     "color",  "colour",   "copy",       "cute",  "dpi",          "dsc",      "element",
     "file",   "final",    "hero",       "goal",  "illustration", "image",    "img",
     "jpg",    "layer",    "outline",    "photo", "pic",          "picture",  "png",
     "px",     "scan",     "screenshot", "svg",   "transparent",  "untitled", "v",
     "vector", "x"});

constexpr auto colour_words =
    std::to_array<std::string_view>({"black", "blue", "brown", "gold", "gray", "green", "grey", "pink",
                                     "purple", "red", "silver", "white", "yellow"});

/// The words of a file's name. "BabyDino_02" has "Baby" and "Dino".
std::vector<std::string> words_in_name(const std::string& file) {
    constexpr std::size_t longest_word = 20;
    constexpr std::size_t longest_initials = 4;
    std::vector<std::string> words{""};
    bool follows_a_small_letter = false;
    for (const std::string& sign : graphemes(to_nfc(std::filesystem::path(file).stem().string()))) {
        const bool is_letter = !bare_letters(sign).empty() && (sign[0] < '0' || sign[0] > '9');
        if (!is_letter || (follows_a_small_letter && is_in_capitals(sign))) words.emplace_back();
        if (is_letter) words.back() += sign;
        follows_a_small_letter = is_letter && !is_in_capitals(sign);
    }
    std::erase(words, "");
    // A seller's initials come first, as in MLD_owl.
    if (words.size() > 1 && words[0].size() > 1 && words[0].size() <= longest_initials &&
        is_in_capitals(words[0]) && !is_in_capitals(words[1]))
        words.erase(words.begin());
    std::erase_if(words, [](const std::string& word) {
        return count_characters(word) > longest_word || place_among(noise_words, fold_case(word));
    });
    // A colour comes last, as in princess_pink.
    if (words.size() > 1 && place_among(colour_words, fold_case(words.back())) &&
        fold_case(words[words.size() - 2]) != "of")
        std::rotate(words.begin(), words.end() - 1, words.end());
    return words;
}

bool looks_plural(std::string_view word) {
    return word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us") && !word.ends_with("ops");
}

Noun noun_for_file(const std::string& file, Billing billing, std::string_view language) {
    constexpr std::size_t most_words = 3;
    constexpr std::size_t fewest_letters = 3;
    const std::vector<std::string> words = words_in_name(file);
    std::string name;
    for (const std::string& word : words) name.append(name.empty() ? "" : " ").append(word);
    if (words.size() > most_words || count_characters(name) < fewest_letters) return {};
    if (const Noun* known = noun_spelt(language, name)) return *known;
    const bool is_a_persons = billing == Billing::character && words.size() == 1 &&
                              name == with_capital(name) && !is_in_capitals(name);
    // In other languages we know neither its article nor its cases, so it can only stand as a person's name.
    if (language != "en") {
        name = with_capital(name);
        // Isolating marks keep it from turning a sentence that runs the other way.
        if (language == "ar" && !has_right_to_left(name)) name = fmt::format("\u2066{}\u2069", name);
        return billing == Billing::character ? Noun{name, name} : Noun{};
    }
    if (is_a_persons) return {name, name, name};
    name = fold_case(name);
    return {name, looks_plural(name) ? "" : "the " + name, "the " + name};
}

}  // namespace

Noun noun_for(const PictureName& picture, Billing billing, std::string_view language) {
    if (!picture.from_library) return noun_for_file(picture.file, billing, language);
    if (const Noun* known = find_noun(language, picture.from_library->name)) return *known;
    if (language != "en") return {};
    const std::string name = noun_in(language, *picture.from_library);
    return {name, looks_plural(name) ? "" : "the " + name, "the " + name};
}

}  // namespace mazepress
