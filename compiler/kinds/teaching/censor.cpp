#include "compiler/kinds/teaching/censor.hpp"

#include <utility>

namespace mazepress {
namespace {

class Censor {
public:
    Censor(const Maze& maze, std::vector<Lettered>& cells, const RudeWords& rude)
        : cells_(cells), rude_(rude) {
        std::vector<CellId> marked;
        for (const Lettered& one : cells) {
            marked.push_back(one.cell);
            sounds_.push_back(sound_of(one.text));
            if (!one.another) ++fixed_;
        }
        readings_ = readings_of(maze, marked, fixed_);
    }

    /// Each change uses up a text, so it ends. A cell that runs out is left empty.
    void change_letters() {
        for (bool changed = true; std::exchange(changed, false);) {
            for (std::size_t start = 0; start < readings_.size(); ++start) {
                while (const auto culprit = culprit_from(start)) {
                    cells_[*culprit].text = cells_[*culprit].another().value_or("");
                    sounds_[*culprit] = sound_of(cells_[*culprit].text);
                    changed = true;
                }
            }
        }
    }

    bool fixed_letters_offend() const {
        const auto is_scrambled = [](const std::vector<std::size_t>& marks, bool in_line) {
            return in_line && std::ranges::adjacent_find(marks, [](std::size_t one, std::size_t next) {
                                  return next != one + 1;
                              }) != marks.end();
        };
        for (std::size_t start = 0; start < readings_.size(); ++start) {
            if (readings_[start].in_line && rude_.search(readings_, start, sounds_, fixed_, is_scrambled))
                return true;
        }
        return false;
    }

private:
    std::optional<std::size_t> culprit_from(std::size_t start) const {
        std::size_t last = 0;
        const auto can_change = [&](const std::vector<std::size_t>& marks, bool /*in_line*/) {
            last = std::ranges::max(marks);
            return last >= fixed_;
        };
        return readings_[start].starts && rude_.search(readings_, start, sounds_, fixed_, can_change)
                   ? std::optional(last)
                   : std::nullopt;
    }

    std::vector<Lettered>& cells_;
    const RudeWords& rude_;
    std::vector<std::string> sounds_;
    std::vector<Reading> readings_;
    std::size_t fixed_ = 0;
};

}  // namespace

bool keep_polite(const Maze& maze, std::vector<Lettered>& cells, const RudeWords& rude) {
    for (;;) {
        Censor censor(maze, cells, rude);
        censor.change_letters();
        // Without a cell, the letters on either side of it are read together.
        if (std::erase_if(cells, [](const Lettered& one) { return one.text.empty(); }) == 0)
            return !censor.fixed_letters_offend();
    }
}

}  // namespace mazepress
