#include "tests/support/pronouncing.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <span>
#include <unordered_map>

#include "tests/support/exact.hpp"

namespace mazepress::testing::pupil {
namespace {

/// The lines of the package look like `  "bow(2)": "B OW1",`.
const std::unordered_multimap<std::string, std::string>& cmu_entries() {
    static const auto entries = [] {
        std::unordered_multimap<std::string, std::string> all(200'000);
        std::ifstream file(BUILD_FOLDER "/unpacked/cmu-pronouncing-dictionary/package/index.js");
        for (std::string line; std::getline(file, line);) {
            const std::size_t middle = line.find("\": \"");
            if (middle == std::string::npos) continue;
            const std::size_t end = std::min(line.find(" #"), line.rfind('"'));
            all.emplace(line.substr(3, std::min(middle, line.find('(')) - 3),
                        line.substr(middle + 4, end - middle - 4));
        }
        if (all.empty()) throw Puzzled("the pronouncing dictionary is not in the build folder");
        return all;
    }();
    return entries;
}

bool is_vowel_phone(const std::string& phone) {
    return phone.size() == 3;
}

std::string rime_of(Phones phones) {
    std::size_t start = 0;
    for (std::size_t at = 0; at < phones.size(); ++at) {
        if (is_vowel_phone(phones[at]) && !phones[at].ends_with('0')) start = at;
        if (phones[at].starts_with("AO") && (at + 1 == phones.size() || phones[at + 1] != "R"))
            phones[at] = "AA1";
    }
    return spaced({phones.begin() + static_cast<std::ptrdiff_t>(start), phones.end()});
}

/// What the dictionary may have for each of our vowels. One with a 0 must be unstressed.
const std::map<std::string, Texts>& phones_of_vowels() {
    static const std::map<std::string, Texts> vowels{{"a", {"AE"}},
                                                     {"e", {"EH"}},
                                                     {"i", {"IH", "AH0"}},
                                                     {"o", {"AA", "AO"}},
                                                     {"u", {"AH"}},
                                                     {"ai", {"EY"}},
                                                     {"ee", {"IY"}},
                                                     {"igh", {"AY"}},
                                                     {"oa", {"OW"}},
                                                     {"oo", {"UW"}},
                                                     {"uu", {"UH", "AH0"}},
                                                     {"ar", {"AA R", "AA"}},
                                                     {"or", {"AO R"}},
                                                     {"ur", {"ER"}},
                                                     {"ow", {"AW"}},
                                                     {"oi", {"OY"}},
                                                     {"air", {"EH R", "EH"}},
                                                     {"ear", {"IH R", "IY R"}},
                                                     {"er", {"AH0", "IH0", "ER0"}}};
    return vowels;
}

Texts phones_for(const std::string& sound, bool varies) {
    static const std::map<std::string, std::string> consonants{{"h", "HH"}, {"j", "JH"}};
    const auto& vowels = phones_of_vowels();
    if (!vowels.contains(sound)) {
        std::string phone = sound;
        for (char& letter : phone) letter = static_cast<char>(letter - 'a' + 'A');
        return {consonants.contains(sound) ? consonants.at(sound) : phone};
    }
    if (!varies) return vowels.at(sound);
    Texts any;
    for (const auto& [name, phones] : vowels) any.insert(any.end(), phones.begin(), phones.end());
    return any;
}

bool sound_alike(std::span<const std::string> sounds, std::span<const std::string> phones, bool varies) {
    if (sounds.empty()) return phones.empty();
    for (const std::string& option : phones_for(sounds[0], varies)) {
        const Texts wanted = split_at(option, " ");
        const auto fits = [](const std::string& one, const std::string& phone) {
            return phone == one || (is_vowel_phone(phone) && phone.substr(0, 2) == one);
        };
        if (wanted.size() > phones.size() || !std::ranges::equal(wanted, phones.first(wanted.size()), fits))
            continue;
        if (sound_alike(sounds.subspan(1), phones.subspan(wanted.size()), varies)) return true;
        // The dictionary's ER holds the r that follows it.
        if (option.starts_with("ER") && sounds.size() > 1 && sounds[1] == "r" &&
            sound_alike(sounds.subspan(2), phones.subspan(1), varies))
            return true;
    }
    return false;
}

}  // namespace

bool is_in_dictionary(std::string_view word) {
    return cmu_entries().contains(std::string(word));
}

std::vector<Phones> ways_to_say(const std::string& word) {
    std::vector<Phones> ways;
    for (auto [entry, end] = cmu_entries().equal_range(word); entry != end; ++entry)
        ways.push_back(split_at(swapped(entry->second, "HH W ", "W "), " "));
    if (!ways.empty()) return ways;
    for (std::size_t cut = 2; cut + 2 <= word.size(); ++cut) {
        if (!is_in_dictionary(word.substr(0, cut)) || !is_in_dictionary(word.substr(cut))) continue;
        for (const Phones& start : ways_to_say(word.substr(0, cut))) {
            for (const Phones& rest : ways_to_say(word.substr(cut))) {
                Phones& both = ways.emplace_back(start);
                both.insert(both.end(), rest.begin(), rest.end());
            }
        }
    }
    if (ways.empty()) throw Puzzled("the dictionary lacks " + word);
    return ways;
}

std::string spaced(const Phones& phones) {
    std::string text = " ";
    for (const std::string& phone : phones) text += phone.substr(0, 2) + ' ';
    return text;
}

bool rhyme(const Phones& one, const Phones& other) {
    return one.back()[0] == other.back()[0] && rime_of(one) == rime_of(other);
}

bool PicturedWord::is_said_in(std::string_view tag) const {
    return std::ranges::count(flags, tag == "en-US" ? "uk" : "us") == 0;
}

std::vector<Phones> PicturedWord::agreed_ways() const {
    std::vector<Phones> ways = ways_to_say(word);
    const bool varies = std::ranges::count(flags, "varies") != 0;
    std::erase_if(ways, [&](const Phones& way) { return !sound_alike(sounds, way, varies); });
    return ways;
}

const std::vector<PicturedWord>& pictured_words() {
    static const auto words = [] {
        std::vector<PicturedWord> all;
        for (const auto& entry : YAML::LoadFile(SOURCE_FOLDER "/templates/phonics/pictures.yaml")) {
            const auto parts = entry.second.as<Texts>();
            all.push_back({entry.first.as<std::string>(), parts.at(0), split_at(parts.at(1), " "),
                           Texts(parts.begin() + 2, parts.end())});
        }
        return all;
    }();
    return words;
}

}  // namespace mazepress::testing::pupil
