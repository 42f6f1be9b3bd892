#include "compiler/activities/registry.hpp"

#include "compiler/activities/checkpoints/checkpoints.hpp"
#include "compiler/activities/keys/keys.hpp"
#include "compiler/activities/one_way/one_way.hpp"
#include "compiler/activities/path/path.hpp"
#include "compiler/activities/quiz/quiz.hpp"
#include "compiler/activities/reveal/reveal.hpp"
#include "compiler/activities/shared/lesson/alphabets.hpp"
#include "compiler/activities/stones/stones.hpp"
#include "compiler/activities/trail/trail.hpp"
#include "compiler/activities/which_way/which_way.hpp"

namespace mazepress {
namespace {

const std::vector<Offer>& offers() {
    static const std::vector<Offer> all{
        {plain_maze(), "A plain maze"},
        checkpoints_offer(),
        keys_offer(),
        one_way_offer(),
        which_way_offer(),
        path_offer(),
        reveal_offer(),
        trail_offer(),
        quiz_offer(),
        stones_offer(),
        {.keys = {alphabet_key()}},
    };
    return all;
}

Type<Programme> puzzle_type() {
    std::vector<std::pair<std::string_view, ActivityPtr>> options;
    for (const ActivityPtr& puzzle : named_puzzles()) options.emplace_back(puzzle->name(), puzzle);
    Type<ActivityPtr> one = choice_type(options);
    one.read = [named = one.read](const Value& value) {
        for (const Offer& offer : offers()) {
            const auto own = std::ranges::find(offer.keys, canonical(value.node.text), &Key::name);
            if (own != offer.keys.end() && own->role == KeyRole::activity)
                throw Problem(value.at(), "activity-is-a-key"_msg(own->name, own->example));
        }
        return named(value);
    };
    const auto list = turns_type(one);
    return {list.form, [read = list.read](const Value& value) -> Programme {
                std::vector<Setting<ActivityPtr>> puzzles = read(value);
                const auto is_plain = [](const Setting<ActivityPtr>& puzzle) {
                    return *puzzle == plain_maze();
                };
                if (std::ranges::all_of(puzzles, is_plain)) return {};
                return {Cycle(std::move(puzzles))};
            }};
}

Key puzzle_key() {
    Control control{.group = KeyGroup::maze, .order = 0, .label = "Kind of puzzle", .initial = "maze"};
    for (const Offer& offer : offers()) {
        if (offer.puzzle)
            control.labels.push_back({std::string(offer.puzzle->name()), std::string(offer.label)});
    }
    return activity_key("puzzle", puzzle_type(),
                        {control,
                         "The [rules of play](puzzles.md).",
                         "`maze`",
                         R"("keys")",
                         {"kind", "game", "rules", "puzzle_type"}});
}

}  // namespace

std::vector<Key> activity_keys() {
    std::vector<Key> keys{puzzle_key()};
    for (const Offer& offer : offers()) keys.insert(keys.end(), offer.keys.begin(), offer.keys.end());

    // A sheet has one such key, so a form clears the others when one is set.
    for (Key& key : keys) {
        for (const Key& other : keys) {
            if (&key != &other && key.role == KeyRole::activity && other.role == KeyRole::activity)
                key.control.value().replaces.push_back(other.name);
        }
    }
    return keys;
}

std::span<const ActivityPtr> named_puzzles() {
    static const std::vector<ActivityPtr> puzzles = [] {
        std::vector<ActivityPtr> named;
        for (const Offer& offer : offers()) {
            if (offer.puzzle) named.push_back(offer.puzzle);
        }
        return named;
    }();
    return puzzles;
}

}  // namespace mazepress
