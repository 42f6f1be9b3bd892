#include "compiler/kinds/teaching/rude_words.hpp"

#include <map>
#include <mutex>
#include <set>

#include "compiler/inputs/built_in.hpp"
#include "compiler/unicode/unicode.hpp"

namespace mazepress {
namespace {

/// Two letters make a word too seldom to be read as one.
constexpr std::size_t shortest_word = 3;
constexpr int most_stammers = 2;
constexpr std::string_view vowels = "aeiou";

/// What the published lists leave to the playground.
constexpr std::string_view playground_words =
    "bum\nwee\nwilly\ncack\nfanny\nknob\nnob\nprat\ngit\nslag\nspaz\nmong\nfeck";

std::vector<std::string> sounds_in(std::string_view lines) {
    std::vector<std::string> sounds;
    for (std::size_t start = 0; start < lines.size();) {
        const std::size_t end = std::min(lines.find('\n', start), lines.size());
        sounds.push_back(sound_of(lines.substr(start, end - start)));
        start = end + 1;
    }
    return sounds;
}

/// With ph for f, or inside the word one vowel dropped or changed, two letters swapped, or a double letter
/// single.
void add_near_spellings(const std::string& word, std::vector<std::string>& words) {
    if (word.size() <= shortest_word || word.size() > 8) return;
    const auto add = [&](std::size_t at, std::size_t count, const std::string& instead) {
        words.push_back(std::string(word).replace(at, count, instead));
    };
    for (std::size_t at = 0; at < word.size(); ++at) {
        const bool inside = at > 0 && at + 1 < word.size();
        if (word[at] == 'f') add(at, 1, "ph");
        if (at > 0 && word[at] == word[at - 1]) add(at, 1, "");
        if (inside && at + 2 < word.size()) add(at, 2, {word[at + 1], word[at]});
        if (!inside || vowels.find(word[at]) == std::string_view::npos) continue;
        add(at, 1, "");
        for (const char vowel : vowels) add(at, 1, {vowel});
    }
}

struct Speller {
    const std::vector<std::string>& words;
    const std::vector<Reading>& readings;
    const std::vector<std::string>& sounds;
    const RudeWords::Found& found;
    std::size_t fixed;
    std::vector<std::size_t> marks{};
    /// Loops lead to one reading by countless walks. Those that have spelt the same go on the same.
    std::set<std::tuple<std::size_t, std::string, int, bool>> tried{};

    /// A letter may be said twice, as in "poooo".
    bool go_on(std::size_t to, const std::string& so_far, int stammers) {
        const Reading& reading = readings[to];
        const std::string& sound = sounds[reading.mark];
        if (sound.empty()) return false;
        const bool repeats = !marks.empty() && sounds[marks.back()] == sound && stammers < most_stammers;
        const std::string longer = so_far + sound;
        const auto word = std::ranges::lower_bound(words, longer);
        const bool may_lead_on = word != words.end() && word->starts_with(longer);
        if (!may_lead_on && !repeats) return false;
        const bool can_change = std::ranges::any_of(marks, [&](std::size_t mark) { return mark >= fixed; });
        if (!tried.emplace(to, so_far, repeats ? stammers : -1 - stammers, can_change).second) return false;
        marks.push_back(reading.mark);
        bool stopped = may_lead_on && *word == longer && marks.size() > 1 && found(marks, reading.in_line);
        for (const std::size_t next : reading.next) {
            stopped = stopped || (may_lead_on && go_on(next, longer, stammers)) ||
                      (repeats && go_on(next, so_far, stammers + 1));
        }
        marks.pop_back();
        return stopped;
    }
};

}  // namespace

std::string sound_of(std::string_view text) {
    std::string sound = bare_letters(text);
    for (const auto& [letter, like] : {std::pair('c', 'k'), {'q', 'k'}, {'z', 's'}, {'y', 'i'}})
        std::ranges::replace(sound, letter, like);
    return sound;
}

RudeWords::RudeWords(const std::string& language) : words_(sounds_in(playground_words)) {
    for (const std::string& code : std::set<std::string>{"en", language}) {
        for (const Shelf shelf : {Shelf::rudest_words, Shelf::rude_words}) {
            const BuiltInFile* list = find_built_in(shelf, code);
            for (const std::string& word : sounds_in(list ? list->text : "")) {
                words_.push_back(word);
                if (shelf == Shelf::rudest_words) add_near_spellings(word, words_);
            }
        }
    }
    std::erase_if(words_, [](const std::string& word) { return count_characters(word) < shortest_word; });
    std::ranges::sort(words_);
}

const RudeWords& RudeWords::of(const std::string& language) {
    static std::mutex lock;
    static std::map<std::string, RudeWords> known;
    const std::scoped_lock guard(lock);
    if (!known.contains(language)) known.emplace(language, RudeWords(language));
    return known.at(language);
}

bool RudeWords::search(const std::vector<Reading>& readings, std::size_t start,
                       const std::vector<std::string>& sounds, std::size_t fixed, const Found& found) const {
    return Speller{words_, readings, sounds, found, fixed}.go_on(start, "", 0);
}

}  // namespace mazepress
