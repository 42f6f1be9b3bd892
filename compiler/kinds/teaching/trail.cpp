#include "compiler/kinds/teaching/trail.hpp"

#include <fmt/format.h>

#include <functional>

#include "compiler/kinds/teaching/censor.hpp"
#include "compiler/unicode/unicode.hpp"
#include "compiler/words/words.hpp"
#include "core/puzzle/trail.hpp"

namespace mazepress {
namespace {

/// The wrong items to choose from where the item of this index is due.
using Decoys = std::function<std::shared_ptr<const TrailItems>(std::size_t due)>;

bool has_letters(const std::vector<Lettered>& cells) {
    return std::ranges::any_of(cells, [](const Lettered& one) {
        return one.text.find_first_not_of("-0123456789") != std::string::npos;
    });
}

class Trail : public PuzzleKind {
public:
    Trail(Description description, Decoys decoys)
        : description_(std::move(description)), decoys_(std::move(decoys)) {
        description_.name = "trail";
    }

    Marking mark(const Puzzle& puzzle, const std::string& seed, const std::string& language) const override {
        Marking marking{.fits = false, .room = trail_capacity(puzzle)};
        if (marking.room < description_.items.size()) return marking;
        std::vector<Lettered> cells = fill_cells(puzzle, seed, 0);
        if (cells.empty()) return marking;
        if (has_letters(cells) && !keep_polite(puzzle.maze, cells, RudeWords::of(language))) {
            marking.is_rude = !move_items(puzzle, seed, RudeWords::of(language), cells);
        }
        const Grid& grid = puzzle.maze.grid();
        for (const Lettered& one : cells) {
            marking.marks.push_back(
                {grid.centres[one.cell], grid.clear_radius(one.cell), one.text, !one.another});
        }
        marking.fits = true;
        return marking;
    }

    const Description& describe() const override { return description_; }
    Leeway leeway() const override { return {.takes_story_outlines = false, .takes_story_roads = false}; }
    bool is_choosy() const override { return true; }
    const PuzzleKind& yardstick() const override { return *plain_maze(); }

    Problem explain_misfit(const Misfit& misfit) const override {
        const Setting<std::string>& answer = description_.answer;
        if (misfit.most_room >= description_.items.size()) {
            return {answer.at, "this trail has too few different decoys for a maze with loops",
                    "add to 'decoys'"};
        }
        return {answer.at,
                fmt::format("{} has {}, and the longest route found in a {} has room for {}", quote(*answer),
                            counted(description_.items.size(), "item"), misfit.grid, misfit.most_room),
                misfit.has_level
                    ? "use a shorter trail or a higher difficulty"
                    : "use a shorter trail, a larger grid, or the backtracker, whose routes are longest"};
    }

private:
    bool is_due(const DecoySpot& spot, const std::string& text) const {
        const TrailItems& items = description_.items;
        return std::ranges::any_of(spot.due, [&](std::size_t due) {
            return due < items.size() && fold_case(items[due]) == fold_case(text);
        });
    }

    /// From a random place in the pool, each that is wrong at this spot.
    std::function<std::optional<std::string>()> decoys_for(const DecoySpot& spot, Random& random) const {
        const std::shared_ptr<const TrailItems> pool = decoys_(spot.due.front());
        const std::size_t start = random.below(pool->size());
        return [this, spot, pool, start, tried = std::size_t{0}]() mutable -> std::optional<std::string> {
            while (tried < pool->size()) {
                const std::string& decoy = (*pool)[(start + tried++) % pool->size()];
                if (!is_due(spot, decoy)) return decoy;
            }
            return std::nullopt;
        };
    }

    /// The items and then the decoys. Empty if some wrong turn can be given no decoy.
    std::vector<Lettered> fill_cells(const Puzzle& puzzle, const std::string& seed,
                                     std::size_t variation) const {
        const TrailSpots spots = place_trail(puzzle, description_.items.size(), variation);
        std::vector<Lettered> cells;
        for (const CellId cell : spots.items) cells.push_back({cell, description_.items[cells.size()]});
        Random random(to_utf16(seed + "/trail"));
        for (const DecoySpot& spot : spots.decoys) {
            Lettered& decoy = cells.emplace_back(Lettered{spot.cell, "", decoys_for(spot, random)});
            decoy.text = decoy.another().value_or("");
            if (decoy.text.empty()) return {};
        }
        return cells;
    }

    /// For when the right letters, read across or down the page, spell something that the teacher did not
    /// write. False if every placing does.
    bool move_items(const Puzzle& puzzle, const std::string& seed, const RudeWords& rude,
                    std::vector<Lettered>& cells) const {
        constexpr std::size_t most_variations = 12;
        for (std::size_t variation = 1; variation <= most_variations; ++variation) {
            std::vector<Lettered> moved = fill_cells(puzzle, seed, variation);
            if (moved.empty() || !keep_polite(puzzle.maze, moved, rude)) continue;
            cells = std::move(moved);
            return true;
        }
        return false;
    }

    Description description_;
    Decoys decoys_;
};

/// The same pool at every fork. `items` holds all that is right on any of the sheet's trails.
Decoys fixed_decoys(TrailItems pool, const TrailItems& items, Position at) {
    std::set<std::string> different;
    for (const std::string& decoy : pool) different.insert(fold_case(decoy));
    if (different.size() == 1 && std::ranges::count(items, *different.begin(), fold_case) > 0) {
        throw Problem(at, "this trail has nothing wrong to put down the wrong turns",
                      "add 'decoys: [...]' that differ from its items");
    }
    return [shared = std::make_shared<const TrailItems>(std::move(pool))](std::size_t) { return shared; };
}

/// The slips that someone counting makes: just over and just under. In ones and twos those are on the route,
/// or the same as the last number, so it reaches further.
Decoys near_misses(int first, int step) {
    return [=](std::size_t due) {
        const int right = first + step * static_cast<int>(due);
        const bool stays_positive = right >= 0;
        auto numbers = std::make_shared<TrailItems>();
        for (const int slip : {-3, -2, -1, 1, 2, 3}) {
            const bool in_the_table = std::abs(step) > 1 && slip % step == 0;
            if (!in_the_table && slip != -step && (right + slip > 0 || !stays_positive)) {
                numbers->push_back(std::to_string(right + slip));
            }
        }
        return numbers;
    };
}

TrailItems with_latin_alphabet(std::set<std::string> letters) {
    const auto has_any = [&](char first) {
        return std::ranges::any_of(
            letters, [&](const std::string& letter) { return letter[0] >= first && letter[0] < first + 26; });
    };
    const char first = has_any('a') ? 'a' : 'A';
    for (int index = 0; index < 26 && has_any(first); ++index)
        letters.emplace(1, static_cast<char>(first + index));
    return {letters.begin(), letters.end()};
}

Description list_description(Label rule, TrailItems items, Position at) {
    std::string answer;
    for (const std::string& item : items) answer.append(answer.empty() ? "" : ", ").append(item);
    return {.rule = rule, .items = std::move(items), .answer = {std::move(answer), at}};
}

}  // namespace

std::vector<Kind> spelling_trails(const std::vector<Setting<std::string>>& words, TrailItems decoys,
                                  Position at) {
    std::vector<Description> descriptions;
    std::set<std::string> letters;
    for (const Setting<std::string>& word : words) {
        TrailItems items = graphemes(*word);
        std::erase(items, " ");
        letters.insert(items.begin(), items.end());
        descriptions.push_back({.rule = Label::trail_words, .items = std::move(items), .answer = word});
    }
    const Decoys pool = fixed_decoys(decoys.empty() ? with_latin_alphabet(letters) : std::move(decoys),
                                     {letters.begin(), letters.end()}, at);
    std::vector<Kind> trails;
    trails.reserve(descriptions.size());
    for (Description& description : descriptions)
        trails.push_back(std::make_shared<const Trail>(std::move(description), pool));
    return trails;
}

Kind counting_trail(int first, int step, int count, TrailItems decoys, Position at) {
    TrailItems numbers;
    for (int index = 0; index < count; ++index) numbers.push_back(std::to_string(first + index * step));
    Decoys pool = decoys.empty() ? near_misses(first, step) : fixed_decoys(std::move(decoys), numbers, at);
    Description description =
        list_description(step > 0 ? Label::trail_count : Label::trail_count_down, std::move(numbers), at);
    description.rule_blanks = {{"n", std::to_string(std::abs(step))}, {"first", std::to_string(first)}};
    return std::make_shared<const Trail>(std::move(description), std::move(pool));
}

Kind listed_trail(TrailItems items, TrailItems decoys, Position at) {
    if (decoys.empty()) decoys = items;
    Decoys pool = fixed_decoys(std::move(decoys), items, at);
    return std::make_shared<const Trail>(list_description(Label::trail_items, std::move(items), at),
                                         std::move(pool));
}

}  // namespace mazepress
