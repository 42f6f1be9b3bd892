#include "compiler/activities/quiz/lettering.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "compiler/model/activity/rude_words.hpp"

namespace mazepress {
namespace {

using Walk = std::vector<std::size_t>;

/// Adds the ways on to the finish that are as long as the route, and have few of its boxes.
void add_other_ways(const Board& board, Walk& walk, int route_boxes_left, std::vector<Walk>& ways) {
    constexpr std::size_t enough = 150;
    for (const std::size_t path : board.boxes[walk.back()].paths) {
        const std::size_t next = board.paths[path].beyond(walk.back());
        if (ways.size() == enough || (next == board.finish()) != (walk.size() == board.steps())) continue;
        if (next == board.finish()) return ways.push_back(walk);
        const int left = route_boxes_left - (board.is_on_route(next) ? 1 : 0);
        if (left < 0 || std::ranges::count(walk, next) > 0) continue;
        walk.push_back(next);
        add_other_ways(board, walk, left, ways);
        walk.pop_back();
    }
}

/// A route that is too long for one word has none.
std::vector<Walk> other_ways_across(const Board& board) {
    constexpr std::size_t longest_word = 12;
    constexpr int most_shared_boxes = 3;
    std::vector<Walk> ways;
    Walk walk{0};
    if (board.steps() <= longest_word) add_other_ways(board, walk, most_shared_boxes, ways);
    return ways;
}

class Letterer {
public:
    Letterer(const Board& board, const CheckWords& words, Random& random)
        : board_(board),
          words_(words),
          random_(random),
          rude_(RudeWords::of(words.language())),
          word_(words.draw(board.steps(), random)),
          letters_(board.boxes.size()),
          steps_(board.boxes.size()),
          is_a_lure_(board.boxes.size()) {
        for (std::size_t step = 0; step < board.route.size(); ++step) steps_[board.route[step]] = step;
        spell_along_route();
    }

    /// Spells another word along a wrong way from the start to the finish, so that a child who only hunts for
    /// a word cannot tell which is meant. False if none would fit.
    bool spell_rival(const std::vector<Walk>& ways) {
        if (word_.letters.size() != board_.steps()) return false;
        for (const CheckWord* rival : words_.rivals_of(word_)) {
            const auto way =
                std::ranges::find_if(ways, [&](const Walk& one) { return can_spell(*rival, one); });
            if (way == ways.end()) continue;
            for (std::size_t place = 0; place < way->size(); ++place) {
                const std::size_t box = (*way)[place];
                if (!letters_[box]) letters_[box] = rival->letters[place];
            }
            rivals_way_ = *way;
            return true;
        }
        return false;
    }

    bool letter() {
        constexpr int most_changes = 60;
        begin_other_words();
        for (const BoxLetter*& letter : letters_) {
            if (!letter) letter = any_letter();
        }
        // A change may spoil a walk from a box that has been passed, so it goes round until all are clean in
        // a row.
        int changes = 0;
        for (std::size_t box = 0, clean = 0; clean < board_.boxes.size();) {
            if (!finds_a_fault_from(box)) {
                ++clean;
                box = (box + 1) % board_.boxes.size();
            } else if (++changes > most_changes || !change_a_letter_of_the_walk()) {
                return false;
            } else {
                clean = 0;
            }
        }
        return true;
    }

    void write_on(Board& board) const {
        for (std::size_t box = 0; box < board.boxes.size(); ++box)
            board.boxes[box].letter = letters_[box]->text;
        board.check_word = word_.text;
        board.word_is_by_lot = words_.are_ours();
    }

private:
    static const BoxLetter* no_letter() {
        static const BoxLetter none;
        return &none;
    }

    /// As many are blank off the route as on it.
    const BoxLetter* any_letter() {
        const bool is_blank = random_.below(board_.steps()) >= word_.letters.size();
        return is_blank ? no_letter() : &words_.any_letter(word_, random_);
    }

    /// How many of the word's letters lie on the first so many boxes of the route. A short word is spread
    /// out.
    std::size_t letters_in(std::size_t boxes) const {
        return (boxes * word_.letters.size() + board_.steps() - 1) / board_.steps();
    }

    void spell_along_route() {
        for (std::size_t step = 0; step < board_.steps(); ++step)
            letters_[board_.route[step]] =
                letters_in(step + 1) > letters_in(step) ? word_.letters[letters_in(step)] : no_letter();
        letters_[board_.finish()] = no_letter();
    }

    /// Down a wrong way from each fork, the next letter begins another word or, where none does, is the right
    /// one too.
    void begin_other_words() {
        std::vector<std::pair<std::size_t, std::span<const BoxLetter* const>>> begun;
        for (std::size_t step = 0; step + 1 < board_.steps(); ++step) {
            const BoxLetter* next = letters_[board_.route[step + 1]];
            std::optional<std::size_t> free;
            bool has_a_lure = false;
            for (const Board::Way* way : board_.wrong_turns_at(board_.route[step])) {
                has_a_lure |= letters_[way->to] == next;
                if (!letters_[way->to]) free = way->to;
            }
            if (has_a_lure || !free) continue;
            const std::size_t shared = letters_in(step + 1);
            const CheckWord* other =
                next == no_letter() ? nullptr : words_.parting_from(word_, shared, random_);
            letters_[*free] = other ? other->letters[shared] : next;
            is_a_lure_[*free] = true;
            begun.emplace_back(*free, std::span((other ? *other : word_).letters)
                                          .subspan(std::min(shared + 1, other ? other->letters.size()
                                                                              : word_.letters.size())));
        }
        for (auto [box, rest] : begun) {
            for (const BoxLetter* letter : rest) {
                box = board_.paths[board_.boxes[box].right_path].to;
                if (letters_[box]) break;
                letters_[box] = letter;
            }
        }
    }

    /// Leaves the walk at fault in `walk_`.
    bool finds_a_fault_from(std::size_t box) {
        walk_.clear();
        if (box == 0 && spells_the_word_another_way(0, 0)) return true;
        if (letters_[box]->sound.empty()) return false;
        const RudeWords::Beginnings words = rude_.beginnings().then(letters_[box]->sound);
        return walks_rudely(box, words) || reads_rudely(box, words, 1, 0) ||
               reads_rudely(box, words, -1, 0) || reads_rudely(box, words, 0, 1);
    }

    /// True if `go_on` is true for some box that the walk can go to next. The walk then ends as it found it.
    template <class GoOn>
    bool any_step_from(std::size_t box, GoOn go_on) {
        for (const std::size_t path : board_.boxes[box].paths) {
            const std::size_t next = board_.paths[path].beyond(box);
            if (std::ranges::count(walk_, next) == 0 && go_on(next)) return true;
        }
        walk_.pop_back();
        return false;
    }

    /// True if the letters that the way has so far are the word's.
    bool can_spell(const CheckWord& word, const Walk& way) const {
        return std::ranges::equal(way, word.letters, [&](std::size_t box, const BoxLetter* letter) {
            return !letters_[box] || letters_[box]->folded == letter->folded;
        });
    }

    bool spells_the_word_another_way(std::size_t box, std::size_t spelt) {
        if (letters_[box] != no_letter() &&
            (spelt == word_.letters.size() || letters_[box]->folded != word_.letters[spelt++]->folded))
            return false;
        if (box == board_.finish()) return spelt == word_.letters.size() && !is_part_of_the_route();
        walk_.push_back(box);
        return any_step_from(box, [&](std::size_t next) { return spells_the_word_another_way(next, spelt); });
    }

    /// `words` are those that the walk begins, with this box on it.
    bool walks_rudely(std::size_t box, RudeWords::Beginnings words) {
        if (words.are_none()) return false;
        walk_.push_back(box);
        if (words.is_a_word() && !is_part_of_the_route()) return true;
        return any_step_from(
            box, [&](std::size_t next) { return walks_rudely(next, words.then(letters_[next]->sound)); });
    }

    /// `words` are those that the first box begins.
    bool reads_rudely(std::size_t first, RudeWords::Beginnings words, int across, int down) {
        walk_ = {first};
        int column = board_.boxes[first].column + across;
        for (int row = board_.boxes[first].row + down;
             column >= 0 && column < board_.columns && row < board_.rows && !words.are_none();
             column += across, row += down) {
            const auto box = std::ranges::find_if(
                board_.boxes, [&](const Board::Stop& one) { return one.column == column && one.row == row; });
            if (box == board_.boxes.end()) continue;
            walk_.push_back(static_cast<std::size_t>(box - board_.boxes.begin()));
            words = words.then(letters_[walk_.back()]->sound);
            if (words.is_a_word() && !is_part_of_the_route()) return true;
        }
        walk_.clear();
        return false;
    }

    /// A stretch of the word itself is not ours to change, whichever way it is read.
    bool is_part_of_the_route() const {
        const auto are_apart = [&](std::size_t one, std::size_t next) {
            return !steps_[one] || !steps_[next] ||
                   (*steps_[one] + 1 != *steps_[next] && *steps_[next] + 1 != *steps_[one]);
        };
        return std::ranges::adjacent_find(walk_, are_apart) == walk_.end();
    }

    bool change_a_letter_of_the_walk() {
        std::erase_if(
            walk_, [&](std::size_t box) { return steps_[box] || std::ranges::count(rivals_way_, box) > 0; });
        if (walk_.empty()) return false;
        const auto plain = std::ranges::find_if(walk_, [&](std::size_t box) { return !is_a_lure_[box]; });
        const std::size_t box = plain != walk_.end() && random_.below(8) > 0 ? *plain : random_.pick(walk_);
        letters_[box] = any_letter();
        return true;
    }

    const Board& board_;
    const CheckWords& words_;
    Random& random_;
    const RudeWords& rude_;
    CheckWord word_;
    std::vector<const BoxLetter*> letters_;          ///< For each box.
    std::vector<std::optional<std::size_t>> steps_;  ///< Each box's place on the route, if it has one.
    std::vector<bool> is_a_lure_;  ///< Its letter makes a wrong way look right, so it changes last.
    Walk rivals_way_;              ///< Its letters never change, as the route's do not.
    Walk walk_;
};

}  // namespace

bool letter_boxes(Board& board, const CheckWords& words, Random& random) {
    const std::vector<Walk> ways = other_ways_across(board);
    constexpr int words_to_try = 40;
    const int most_with_a_rival = words.are_ours() && !ways.empty() ? words_to_try : 1;
    constexpr int most_without = 4;
    for (int tried = 0; tried < most_with_a_rival + most_without; ++tried) {
        Letterer letterer(board, words, random);
        if ((tried < most_with_a_rival && !letterer.spell_rival(ways)) || !letterer.letter()) continue;
        letterer.write_on(board);
        return true;
    }
    return false;
}

}  // namespace mazepress
