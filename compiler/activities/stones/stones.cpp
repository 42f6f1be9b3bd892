#include "compiler/activities/stones/stones.hpp"

#include <numeric>

#include "compiler/activities/shared/lesson/alphabets.hpp"
#include "compiler/activities/shared/lesson/censor.hpp"
#include "compiler/activities/shared/lesson/lesson.hpp"
#include "compiler/activities/stones/stepping_stones.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"
#include "core/design/design.hpp"

namespace mazepress {
namespace {

constexpr double stone_radius = 0.455;

class Stones : public SteppingStones {
public:
    Stones(Sorting sorting, Sentence task, Position at)
        : SteppingStones({.alone = 22, .least = 15}, std::move(task), at), sorting_(std::move(sorting)) {}

    void add_words(Plate& plate, const std::string& language) const override {
        SteppingStones::add_words(plate, language);
        plate.solution.crib = in_a_line(sorting_.right);
    }

private:
    void add_stone(Path& path, Point centre) const override {
        Path ring;
        ring.move_to({0, -stone_radius});
        ring.arc_by(1);
        path.append(ring, {centre});
    }

    std::size_t path_length(std::size_t stones) const override { return stones / 3; }

    Marking deal(const Puzzle& solved, const std::string& language, Random& random) const override {
        std::vector<Lettered> cells = fill_cells(solved, random);
        Marking marking{.is_rude = !keep_polite(solved.maze, cells, language)};
        for (const Lettered& one : cells) {
            const bool is_right = one.role == Lettered::Role::answer;
            marking.marks.push_back({solved.maze.grid().centres[one.cell], stone_radius, one.text, is_right});
            if (is_right) marking.answers.push_back(one.text);
        }
        return marking;
    }

    /// The path first.
    std::vector<Lettered> fill_cells(const Puzzle& puzzle, Random& random) const {
        const Pool& wrong = sorting_.wrong;
        std::vector<Lettered> cells;
        std::vector<bool> is_on_path(puzzle.maze.grid().size());
        Deck right(sorting_.right, random);
        for (const CellId cell : puzzle.route) {
            cells.push_back({cell, right.deal(), Lettered::Role::answer, each_of(sorting_.right)});
            is_on_path[cell] = true;
        }
        for (CellId cell = 0; cell < is_on_path.size(); ++cell) {
            if (is_on_path[cell]) continue;
            // One in four is any wrong item, so that the likely ones do not tire the eye.
            const std::size_t first = random.below(4) == 0 ? random.below(wrong.items.size()) : 0;
            auto another = [&wrong, lot = wrong.draw_lot(random), first,
                            tried = std::size_t{0}]() mutable -> std::optional<std::string> {
                if (tried == wrong.items.size()) return std::nullopt;
                return wrong.in_turn(lot, (first + tried++) % wrong.items.size());
            };
            std::string text = another().value_or("");
            cells.push_back({cell, std::move(text), Lettered::Role::decoy, another});
        }
        return cells;
    }

    Sorting sorting_;
};

/// For a group such as "sh": the same with one letter mistaken.
Pool groups_mistaken_for(const std::string& word, std::string_view language) {
    const Items letters = graphemes(word);
    const Items alphabet = alphabet_of(letters, language);
    Items groups;
    for (std::size_t place = 0; place < letters.size(); ++place) {
        const Pool slips = letters_mistaken_for(letters[place], alphabet);
        Items group = letters;
        for (const std::string& slip : std::span(slips.items).first(slips.likely)) {
            group[place] = slip;
            groups.push_back(std::accumulate(group.begin(), group.end(), std::string()));
        }
    }
    return polite_misspellings({std::move(groups)}, word, std::string(language));
}

ActivityPtr numbered_stones(Sorting sorting, Label task, int number, Position at) {
    return std::make_shared<const Stones>(
        Stones(std::move(sorting), {task, {{"n", std::to_string(number)}}}, at));
}

}  // namespace

ActivityPtr multiples_stones(int number, Position at) {
    return numbered_stones(multiples_of(number), Label{"stones_multiples"}, number, at);
}

ActivityPtr bonds_stones(int total, Position at) {
    return numbered_stones(bonds_to(total), Label{"stones_bonds"}, total, at);
}

ActivityPtr letter_stones(const std::string& letter, const Items& alphabet, std::string_view language,
                          Position at) {
    const Items parts = graphemes(letter);
    Pool wrong =
        alphabet.empty() && parts.size() > 1
            ? groups_mistaken_for(letter, language)
            : letters_mistaken_for(letter, alphabet.empty() ? alphabet_of(parts, language) : alphabet);
    if (wrong.items.empty()) throw Problem(at, "no-other-letters"_msg(letter));
    return std::make_shared<const Stones>(
        Stones({{letter}, std::move(wrong)}, {Label{"stones_letter"}, {{"letter", isolated(letter)}}}, at));
}

ActivityPtr listed_stones(Items right, Items wrong, Position at) {
    return std::make_shared<const Stones>(
        Stones({std::move(right), {std::move(wrong)}}, {Label{"stones_list"}}, at));
}

}  // namespace mazepress
