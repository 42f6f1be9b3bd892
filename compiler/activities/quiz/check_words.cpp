#include "compiler/activities/quiz/check_words.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "compiler/foundation/inputs/built_in.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/model/activity/rude_words.hpp"
#include "compiler/readers/yaml/built_in_yaml.hpp"

namespace mazepress {
namespace {

constexpr int age_for_capitals = 7;
constexpr int age_for_older_words = 9;

const std::string& in_either_case(const BoxLetter* letter) {
    return letter->folded;
}

}  // namespace

Items letters_on_boxes(std::string_view word) {
    Items letters = graphemes(word);
    std::erase(letters, " ");
    return letters;
}

BoxLetter::BoxLetter(std::string letter)
    : text(std::move(letter)), folded(fold_case(text)), sound(sound_of(text)) {}

CheckWords::CheckWords(const Items& own, const std::string& language, int age) : language_(language) {
    for (const std::string& word : own) own_.push_back(spelt(word));
    const bool has_capitals = own.empty() ? age >= age_for_capitals : is_in_capitals(own.front());
    BuiltInYaml table(Shelf::checkwords, language);
    const std::vector<Entry> lists = table.entries();
    const std::string list =
        std::ranges::find(lists, age < age_for_older_words ? "young" : "older", &Entry::name)->value->text;
    const std::string words = single_spaced(has_capitals ? in_capitals(list) : list);
    for (const std::string_view word : split(words, ' ')) {
        // Each letter of these lists is one code point, which is far quicker to find than a grapheme.
        CheckWord& ours = ours_.emplace_back(CheckWord{std::string(word), {}});
        for (std::size_t end = 0; end < word.size();) {
            const std::size_t start = end;
            next_character(word, end);
            const std::string letter(word.substr(start, end - start));
            ours.letters.push_back(&letters_.try_emplace(letter, letter).first->second);
        }
    }
    std::ranges::stable_sort(ours_, [](const CheckWord& one, const CheckWord& other) {
        return std::ranges::lexicographical_compare(one.letters, other.letters, {}, in_either_case,
                                                    in_either_case);
    });
    for (std::size_t place = 0; place < ours_.size(); ++place)
        by_length_[ours_[place].letters.size()].push_back(place);
    const auto is_ours = [all = fold_case(words)](const BoxLetter* letter) {
        return has_part(all, letter->folded);
    };
    is_in_our_script_ = own.empty() || std::ranges::any_of(own_.front().letters, is_ours);
}

CheckWord CheckWords::spelt(const std::string& text) {
    CheckWord word{text, {}};
    for (const std::string& letter : letters_on_boxes(text))
        word.letters.push_back(&letters_.try_emplace(letter, letter).first->second);
    return word;
}

CheckWord CheckWords::draw(std::size_t letters, Random& random) const {
    constexpr std::size_t enough_to_differ = 8;
    if (!own_.empty()) return random.pick(own_);
    const auto of_that_length = by_length_.find(letters);
    if (of_that_length != by_length_.end() && of_that_length->second.size() >= enough_to_differ)
        return ours_[random.pick(of_that_length->second)];
    CheckWord both = draw(letters / 2, random);
    const CheckWord second = draw(letters - letters / 2, random);
    both.text += ' ' + second.text;
    both.letters.insert(both.letters.end(), second.letters.begin(), second.letters.end());
    return both;
}

const CheckWord* CheckWords::parting_from(const CheckWord& word, std::size_t shared, Random& random) const {
    if (shared >= word.letters.size()) return nullptr;
    std::span<const CheckWord> alike = ours_;
    const auto letter_at = [](std::size_t place) {
        return [place](const CheckWord& one) {
            return place < one.letters.size() ? std::string_view(one.letters[place]->folded) : "";
        };
    };
    for (std::size_t place = 0; place < shared && !alike.empty(); ++place)
        alike = std::ranges::equal_range(alike, letter_at(place)(word), {}, letter_at(place));
    const std::size_t first = random.below(alike.size());
    for (std::size_t tried = 0; tried < alike.size(); ++tried) {
        const CheckWord& other = alike[(first + tried) % alike.size()];
        if (other.letters.size() > shared && letter_at(shared)(other) != letter_at(shared)(word))
            return &other;
    }
    return nullptr;
}

std::vector<const CheckWord*> CheckWords::rivals_of(const CheckWord& word) const {
    const auto first_letter = [](const CheckWord& one) -> const std::string& {
        return one.letters.front()->folded;
    };
    std::vector<const CheckWord*> rivals;
    for (const CheckWord& other : std::ranges::equal_range(ours_, first_letter(word), {}, first_letter)) {
        if (other.letters.size() == word.letters.size() &&
            !std::ranges::equal(other.letters, word.letters, {}, in_either_case, in_either_case))
            rivals.push_back(&other);
    }
    return rivals;
}

const BoxLetter& CheckWords::any_letter(const CheckWord& word, Random& random) const {
    const std::vector<const BoxLetter*>& letters =
        (is_in_our_script_ ? ours_[random.below(ours_.size())] : word).letters;
    // The first may be a capital.
    return *letters[letters.size() - 1 - random.below(std::max<std::size_t>(1, letters.size() - 1))];
}

}  // namespace mazepress
