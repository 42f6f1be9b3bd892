#include "compiler/activities/shared/lesson/censor.hpp"

#include <utility>

#include "compiler/model/activity/rude_words.hpp"

namespace mazepress {
namespace {

using Role = Lettered::Role;

class Censor {
public:
    Censor(const Maze& maze, std::vector<Lettered>& cells, const RudeWords& rude)
        : cells_(cells), rude_(rude) {
        std::vector<CellId> marked;
        for (const Lettered& one : cells) {
            marked.push_back(one.cell);
            sounds_.push_back(sound_of(one.text));
            if (one.role == Role::spelt) ++spelt_;
        }
        readings_ = readings_of(maze, marked, spelt_);
    }

    /// Changes cells until no rude word can be mended. It ends because each change uses up a spare text.
    void change_letters() {
        for (bool changed = true; std::exchange(changed, false);) {
            for (std::size_t start = 0; start < readings_.size(); ++start) {
                while (const auto culprit = culprit_from(start)) {
                    change(*culprit);
                    changed = true;
                }
            }
        }
    }

    bool still_offends() const {
        const auto offends = [&](const RudeSpelling& word) {
            if (std::ranges::max(word.marks) >= spelt_) return is_too_rude_for_answers(word);
            const auto skips = [](std::size_t one, std::size_t next) { return next != one + 1; };
            return word.in_line && std::ranges::adjacent_find(word.marks, skips) != word.marks.end();
        };
        for (std::size_t start = 0; start < readings_.size(); ++start) {
            const Reading& reading = readings_[start];
            const bool is_read =
                reading.in_line || (reading.starts && cells_[reading.mark].role == Role::answer);
            if (is_read && rude_.search(readings_, start, sounds_, spelt_, offends)) return true;
        }
        return false;
    }

private:
    /// A path of stones that all say x cannot help reading "xxx".
    bool is_too_rude_for_answers(const RudeSpelling& word) const {
        const auto differs = [&](std::size_t mark) { return sounds_[mark] != sounds_[word.marks.front()]; };
        return word.is_plainly_rude && std::ranges::any_of(word.marks, differs);
    }

    /// The last cell that can change, in a word that begins at this reading.
    std::optional<std::size_t> culprit_from(std::size_t start) const {
        std::optional<std::size_t> last;
        const auto can_change = [&](const RudeSpelling& word) {
            for (const std::size_t mark : word.marks) {
                const Lettered& one = cells_[mark];
                if (one.another && (one.role == Role::decoy || is_too_rude_for_answers(word)))
                    last = std::max(mark, last.value_or(0));
            }
            return last.has_value();
        };
        if (readings_[start].starts) rude_.search(readings_, start, sounds_, spelt_, can_change);
        return last;
    }

    /// A decoy that runs out of texts is left empty, and an answer keeps its last.
    void change(std::size_t mark) {
        Lettered& one = cells_[mark];
        const std::optional<std::string> next = one.another();
        if (next || one.role == Role::decoy) one.text = next.value_or("");
        if (!next) one.another = nullptr;
        sounds_[mark] = sound_of(one.text);
    }

    std::vector<Lettered>& cells_;
    const RudeWords& rude_;
    std::vector<std::string> sounds_;
    std::vector<Reading> readings_;
    std::size_t spelt_ = 0;
};

bool has_letters(const Lettered& one) {
    return sound_of(one.text).find_first_not_of("0123456789") != std::string::npos;
}

}  // namespace

bool keep_polite(const Maze& maze, std::vector<Lettered>& cells, const std::string& language) {
    if (std::ranges::none_of(cells, has_letters)) return true;
    for (;;) {
        Censor censor(maze, cells, RudeWords::of(language));
        censor.change_letters();
        // Without a cell, the letters on either side of it are read together.
        if (std::erase_if(cells, [](const Lettered& one) { return one.text.empty(); }) == 0)
            return !censor.still_offends();
    }
}

Pool polite_misspellings(Pool misspellings, std::string_view word, const std::string& language) {
    const RudeWords& rude = RudeWords::of(language);
    const auto is_polite = [&](const std::string& one) { return !rude.spoils(one, word); };
    Items polite;
    std::ranges::copy_if(misspellings.items, std::back_inserter(polite), is_polite);
    if (polite.empty()) return {};
    std::size_t replaced = 0;
    for (std::string& one : misspellings.items) {
        if (!is_polite(one)) one = polite[replaced++ % polite.size()];
    }
    return misspellings;
}

}  // namespace mazepress
