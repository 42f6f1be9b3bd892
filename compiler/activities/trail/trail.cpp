#include "compiler/activities/trail/trail.hpp"

#include <functional>
#include <nlohmann/json.hpp>

#include "compiler/activities/shared/lesson/alphabets.hpp"
#include "compiler/activities/shared/lesson/censor.hpp"
#include "compiler/activities/shared/lesson/sums.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/values/meaning.hpp"
#include "compiler/foundation/words/words.hpp"
#include "core/puzzle/trail.hpp"

namespace mazepress {
namespace {

/// The wrong items to choose from where the item of this index is due.
using Decoys = std::function<std::shared_ptr<const Pool>(std::size_t due)>;

/// How many items must stand at a fork: three in four, or fewer if the maze has few cells or dead ends.
std::size_t least_choices(const Puzzle& puzzle, std::size_t items) {
    const Figures figures = measure(puzzle);
    return std::min(
        {(3 * items + 3) / 4, figures.cells / 12, std::max<std::size_t>(3, figures.dead_ends / 3)});
}

/// What one trail has to collect, and how its page asks for that.
struct Collection {
    Sentence task;
    Items items;
    Setting<std::string> answer;  ///< The word, or the items in a line.
    std::optional<Cue> cue{};
};

class Trail : public Activity {
public:
    Trail(Collection collection, Decoys decoys)
        : Activity("trail"), collection_(std::move(collection)), decoys_(std::move(decoys)) {
        for (const std::string& item : collection_.items) meanings_.push_back(Meaning::to_anyone(item));
    }

    bool suits(StoryPart /*part*/) const override { return false; }

    /// The more items it has, the smaller its cells, so that there are forks enough.
    std::optional<double> usual_cell(const PageShare& share) const override {
        constexpr double least_share_kept = 0.62;
        const double alone =
            std::clamp(23.0 - 0.6 * static_cast<double>(collection_.items.size()), 9.0, 20.0);
        return share.scaled_cell(alone, least_share_kept * alone);
    }

    /// At any age, the route must be long enough for the items.
    LevelRange levels_for_age(Level usual) const override {
        const Level level = std::max(usual, 230 + 15 * static_cast<int>(collection_.items.size()));
        return {level, level};
    }

    Marking mark(const Puzzle& puzzle, const std::string& seed, const std::string& language) const override {
        Marking marking{.fits = false, .room = free_steps(puzzle).size()};
        if (marking.room < collection_.items.size()) return marking;
        std::vector<Lettered> cells = fill_cells(seed, place_at_forks(puzzle, collection_.items.size()));
        if (cells.empty()) return marking;
        if (!keep_polite(puzzle.maze, cells, language))
            marking.is_rude = !move_items(puzzle, seed, language, cells);
        const Grid& grid = puzzle.maze.grid();
        for (const Lettered& one : cells) {
            marking.marks.push_back({grid.centres[one.cell], grid.clear_radius(one.cell), one.text,
                                     one.role == Lettered::Role::spelt});
        }
        marking.fits = true;
        marking.answers = collection_.items;
        return marking;
    }

    Message weakness_of(const Puzzle& puzzle) const override {
        const std::size_t count = collection_.items.size();
        if (free_steps(puzzle).size() < count ||
            place_at_forks(puzzle, count).choices >= least_choices(puzzle, count))
            return {};
        return "trail-has-few-choices"_msg(*collection_.answer);
    }

    bool is_plain() const override { return true; }
    bool is_choosy() const override { return true; }
    Setting<std::string> subject() const override { return collection_.answer; }
    void report(nlohmann::ordered_json& maze) const override { maze["trail"] = collection_.items; }

    Problem explain_misfit(const Misfit& misfit) const override {
        const Setting<std::string>& answer = collection_.answer;
        if (misfit.most_room >= collection_.items.size()) return {answer.at, "too-few-decoys"_msg};
        return {answer.at,
                "trail-too-long"_msg(*answer, collection_.items.size(), misfit.shape,
                                     grid_phrase(misfit.size), misfit.most_room, misfit.has_level)};
    }

    void add_words(Plate& plate, const std::string& /*language*/) const override {
        plate.prompts = {.task = collection_.task, .cue = collection_.cue, .to_write = collection_.items};
        plate.solution.caption = *collection_.answer;
        plate.written_at = collection_.answer.at;
    }

private:
    bool is_due(const DecoySpot& spot, const std::string& text) const {
        const Meaning meaning = Meaning::to_anyone(text);
        return std::ranges::any_of(spot.due, [&](std::size_t due) {
            return due < meanings_.size() && meanings_[due].overlaps(meaning);
        });
    }

    /// From a random place in the pool, each that is wrong at this spot.
    std::function<std::optional<std::string>()> decoys_for(const DecoySpot& spot, Random& random) const {
        const std::shared_ptr<const Pool> pool = decoys_(spot.due.front());
        const std::size_t start = pool->draw_lot(random);
        return [this, spot, pool, start, tried = std::size_t{0}]() mutable -> std::optional<std::string> {
            while (tried < pool->items.size()) {
                const std::string& decoy = pool->in_turn(start, tried++);
                if (!is_due(spot, decoy)) return decoy;
            }
            return std::nullopt;
        };
    }

    /// The items and then the decoys. Empty if some wrong turn can be given no decoy.
    std::vector<Lettered> fill_cells(const std::string& seed, const TrailSpots& spots) const {
        std::vector<Lettered> cells;
        for (const CellId cell : spots.items) cells.push_back({cell, collection_.items[cells.size()]});
        Random random(to_utf16(seed + "/trail"));
        for (const DecoySpot& spot : spots.decoys) {
            Lettered& decoy =
                cells.emplace_back(Lettered{spot.cell, "", Lettered::Role::decoy, decoys_for(spot, random)});
            decoy.text = decoy.another().value_or("");
            if (decoy.text.empty()) return {};
        }
        return cells;
    }

    /// For when the right letters, read across or down the page, spell something that the teacher did not
    /// write. False if every placing does.
    bool move_items(const Puzzle& puzzle, const std::string& seed, const std::string& language,
                    std::vector<Lettered>& cells) const {
        constexpr std::size_t most_variations = 48;
        const std::size_t count = collection_.items.size();
        const std::size_t least =
            std::min(least_choices(puzzle, count), place_at_forks(puzzle, count).choices);
        for (std::size_t variation = 1; variation <= most_variations; ++variation) {
            const TrailSpots spots = place_at_forks(puzzle, count, variation);
            // One choice may be given up for this, unless there are only two.
            if (spots.choices + (spots.choices > 2 ? 1 : 0) < least) continue;
            std::vector<Lettered> moved = fill_cells(seed, spots);
            if (moved.empty() || !keep_polite(puzzle.maze, moved, language)) continue;
            cells = std::move(moved);
            return true;
        }
        return false;
    }

    Collection collection_;
    std::vector<Meaning> meanings_;  ///< Of its items.
    Decoys decoys_;
};

/// The same pool at every fork. `items` are the trail's right ones.
Decoys fixed_decoys(Items pool, const Items& items, Position at) {
    const Meaning first = Meaning::to_anyone(pool.front());
    const auto means_the_same = [&](const std::string& text) {
        return Meaning::to_anyone(text).overlaps(first);
    };
    if (std::ranges::all_of(pool, means_the_same) && std::ranges::any_of(items, means_the_same))
        throw Problem(at, "trail-without-decoys"_msg);
    return [shared = std::make_shared<const Pool>(Pool{std::move(pool)})](std::size_t) { return shared; };
}

/// Wrong numbers for a count. In a count by ones they are up to three away, and never the last number.
Decoys miscounts(int first, int step) {
    return [=](std::size_t due) {
        const int right = first + step * static_cast<int>(due);
        if (std::abs(step) > 1) return std::make_shared<const Pool>(miscounts_for(right, step));
        Items numbers;
        for (const int slip : {-3, -2, -1, 1, 2, 3}) {
            if (slip != -step && (right + slip > 0 || right < 0))
                numbers.push_back(std::to_string(right + slip));
        }
        return std::make_shared<const Pool>(Pool{std::move(numbers)});
    };
}

Decoys misspellings(const Items& letters, const Items& alphabet, Position at) {
    std::vector<std::shared_ptr<const Pool>> pools;
    for (const std::string& letter : letters) {
        pools.push_back(std::make_shared<const Pool>(letters_mistaken_for(letter, alphabet)));
        if (pools.back()->items.empty()) throw Problem(at, "trail-without-decoys"_msg);
    }
    return [pools = std::move(pools)](std::size_t due) { return pools[std::min(due, pools.size() - 1)]; };
}

Collection list_to_collect(Sentence task, Items items, Position at) {
    std::string answer = in_a_line(items);
    return {std::move(task), std::move(items), {std::move(answer), at}};
}

Collection word_to_collect(const SpeltWord& spelt, const Items& alphabet) {
    Collection collection{{Label{"trail_words"}}, letters_of(*spelt.word, alphabet), spelt.word, spelt.cue};
    if (collection.items.empty()) throw Problem(spelt.word.at, "word-without-letters"_msg);
    if (!alphabet.empty()) std::erase(collection.answer.value, '|');
    if (!collection.cue) return collection;
    collection.task = {collection.cue->is_the_word ? Label{"trail_cover"} : Label{"trail_guess"}};
    if (collection.cue->is_the_word) collection.cue->text = collection.answer;
    return collection;
}

}  // namespace

ActivityPtr spelling_trail(const SpeltWord& word, const Items& alphabet, std::string_view language,
                           const TrailOptions& options) {
    Collection collection = word_to_collect(word, alphabet);
    const Items& letters = collection.items;
    Decoys decoys =
        options.decoys.empty()
            ? misspellings(letters, alphabet.empty() ? alphabet_of(letters, language) : alphabet, options.at)
            : fixed_decoys(options.decoys, letters, options.at);
    return std::make_shared<const Trail>(std::move(collection), std::move(decoys));
}

ActivityPtr counting_trail(int first, int step, int count, const TrailOptions& options) {
    Items numbers;
    for (int index = 0; index < count; ++index) numbers.push_back(std::to_string(first + index * step));
    Decoys pool =
        options.decoys.empty() ? miscounts(first, step) : fixed_decoys(options.decoys, numbers, options.at);
    Sentence task{step > 0 ? Label{"trail_count"} : Label{"trail_count_down"},
                  {{"n", std::to_string(std::abs(step))}, {"first", std::to_string(first)}}};
    return std::make_shared<const Trail>(list_to_collect(std::move(task), std::move(numbers), options.at),
                                         std::move(pool));
}

ActivityPtr listed_trail(Items items, const TrailOptions& options) {
    Decoys pool = fixed_decoys(options.decoys.empty() ? items : options.decoys, items, options.at);
    return std::make_shared<const Trail>(
        list_to_collect({Label{"trail_items"}}, std::move(items), options.at), std::move(pool));
}

}  // namespace mazepress
