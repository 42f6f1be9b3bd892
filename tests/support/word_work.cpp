#include "tests/support/word_work.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "tests/support/exact.hpp"
#include "tests/support/notation.hpp"

namespace mazepress::testing::pupil {
namespace {

std::string picture_in(std::string_view text) {
    const Texts name = blanks_of(text.substr(0, text.find(')') + 1), "(picture {})");
    if (name.empty()) throw Puzzled("it has no picture");
    return name[0];
}

const PicturedWord* find_word_shown(const std::string& picture, std::string_view tag) {
    static const auto by_picture = [] {
        std::multimap<std::string, const PicturedWord*> all;
        for (const PicturedWord& one : pictured_words()) all.emplace(one.picture, &one);
        return all;
    }();
    for (auto [entry, end] = by_picture.equal_range(picture); entry != end; ++entry) {
        if (entry->second->is_said_in(tag)) return entry->second;
    }
    return nullptr;
}

/// A picture settles whether "bow" rhymes with "toe" or with "cow". The written word does not.
std::vector<Phones> ways_to_name(const PicturedWord& shown) {
    std::vector<Phones> ways = shown.agreed_ways();
    return ways.empty() ? ways_to_say(shown.word) : ways;
}

/// The sounds that a beginner gives to these letters, one by one, as spaced() writes them.
std::string sounded_out(const std::string& letters) {
    static const Texts alphabet =
        split_at("AE,B,K,D,EH,F,G,HH,IH,JH,K,L,M,N,AA,P,K,R,S,T,AH,V,W,K S,Y,Z", ",");
    std::string sounds = " ";
    for (const char letter : letters) {
        if (letter < 'a' || letter > 'z') return "?";
        sounds += alphabet[static_cast<std::size_t>(letter - 'a')] + ' ';
    }
    return sounds;
}

LabelTest sound_test(const PicturedWord& shown, bool first) {
    Texts ways;
    for (const Phones& way : ways_to_name(shown)) ways.push_back(spaced(way));
    return [=](const std::string& label) {
        const std::string sounds = sounded_out(label);
        return !label.empty() && std::ranges::any_of(ways, [&](const std::string& way) {
            return first ? way.starts_with(sounds) : way.ends_with(sounds);
        });
    };
}

LabelTest gap_test(const std::string& question, std::string_view tag) {
    const std::string& word = word_shown(question, tag).word;
    const Texts gapped = blanks_of(question, "(picture {}) {}");
    const Texts missing = gapped.empty() ? Texts() : blanks_of(word, swapped(gapped[1], "___", "{}"));
    if (missing.size() != 1) throw Puzzled("the letters do not fit " + word);
    return [=](const std::string& label) { return label == missing[0]; };
}

/// Remembers how a label is said, as each is tried against many pictures.
const std::vector<Phones>& ways_to_read(const std::string& label, std::string_view tag) {
    thread_local std::map<std::string, std::vector<Phones>> known;
    const auto [entry, is_new] = known.try_emplace(std::string(tag) + label);
    if (is_new && is_in_dictionary(label)) entry->second = ways_to_say(label);
    if (is_new && label.starts_with("(picture ")) entry->second = ways_to_name(word_shown(label, tag));
    return entry->second;
}

LabelTest rhyme_test(const PicturedWord& shown, std::string_view tag) {
    return [ways = ways_to_name(shown), region = std::string(tag)](const std::string& label) {
        return std::ranges::any_of(ways_to_read(label, region), [&](const Phones& other) {
            return std::ranges::any_of(ways, [&](const Phones& way) { return rhyme(way, other); });
        });
    };
}

bool is_real_word(const std::string& word) {
    // The dictionary has these only as names, or as words that no child would know. Model-labelled.
    static const Texts names = split_at(
        "bak bern boan bort bottel bown boye broun bruch brus burd chan che chell chu clif clim cou croce "
        "cros crose crum crumm dai dey duc duk ege et faught faw fis fone fuge furst graf graff gren hege "
        "hert hile hille hirt hou joye juge kight lait lamm laun lon mak mit mof na naim nam natcher nec "
        "ney paugh pla plumer plummer por ric riggle rist ritch roed rong sam se seil shep sie sor sta stai"
        " starr tak tal thum thumm tim toye tran tre trie wa wach wai wayt welle wy yaun zue",
        " ");
    static const std::set<std::string> not_words(names.begin(), names.end());
    return is_in_dictionary(word) && !not_words.contains(word);
}

/// A gap does not show how many letters it hides.
LabelTest spelling_test(const std::string& question) {
    if (question.find('_') == std::string::npos) throw Puzzled("it has no gap");
    return [pattern = swapped(swapped(question, "__", "_"), "_", "{}")](const std::string& label) {
        return !blanks_of(label, pattern).empty() && is_real_word(label);
    };
}

LabelTest noun_test(const std::string& language, const std::string& question, std::string_view tag) {
    static const auto american = YAML::LoadFile(SOURCE_FOLDER "/templates/regions/american.yaml")
                                     .as<std::map<std::string, std::string>>();
    thread_local std::map<std::string, std::map<std::string, Texts>> nouns;
    if (!nouns.contains(language))
        nouns[language] = YAML::LoadFile(SOURCE_FOLDER "/templates/nouns/" + language + ".yaml")
                              .as<std::map<std::string, Texts>>();
    const auto found = nouns[language].find(picture_in(question));
    if (found == nouns[language].end()) throw Puzzled("the picture has no noun");
    std::string noun = found->second.at(0);
    if (language == "en" && tag == "en-US" && american.contains(noun)) noun = american.at(noun);
    return [=](const std::string& label) { return label == noun; };
}

}  // namespace

const PicturedWord& word_shown(std::string_view text, std::string_view tag) {
    const PicturedWord* found = find_word_shown(picture_in(text), tag);
    if (found == nullptr) throw Puzzled("children here have no word for " + std::string(text));
    return *found;
}

LabelTest word_test(std::string_view topic, const std::string& question, std::string_view tag) {
    static const std::map<std::string_view, std::string> languages{{"english-words", "en"},
                                                                   {"french-words", "fr"},
                                                                   {"german-words", "de"},
                                                                   {"italian-words", "it"},
                                                                   {"spanish-words", "es"}};
    if (topic == "first-sounds") return sound_test(word_shown(question, tag), true);
    if (topic == "last-sounds") return sound_test(word_shown(question, tag), false);
    if (topic == "digraphs") return gap_test(question, tag);
    if (topic == "rhymes") return rhyme_test(word_shown(question, tag), tag);
    if (topic == "spelling-patterns") return spelling_test(question);
    if (languages.contains(topic)) return noun_test(languages.at(topic), question, tag);
    return {};
}

}  // namespace mazepress::testing::pupil
