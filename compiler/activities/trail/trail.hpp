#pragma once

#include "compiler/activities/shared/lesson/pool.hpp"
#include "compiler/activities/shared/offer.hpp"

// Each function throws a Problem at the trail if nothing wrong is left to put there.
namespace mazepress {

/// A maze with items to collect along its route, and wrong ones down its other branches.
Offer trail_offer();

struct TrailOptions {
    Position at{};
    Items decoys{};            ///< The teacher's.
    bool has_choices = false;  ///< Nearly every item is just past a fork, with a wrong one beside it.
};

struct SpeltWord {
    Setting<std::string> word;
    std::optional<Cue> cue{};
};

/// A trail for each word. With no decoys and no `alphabet`, wrong letters come from the words' script or,
/// without choices, from the words and any Latin alphabet.
std::vector<ActivityPtr> spelling_trails(const std::vector<SpeltWord>& words, const Items& alphabet,
                                         std::string_view language, const TrailOptions& options);

/// With no decoys, wrong numbers are the slips of someone counting.
ActivityPtr counting_trail(int first, int step, int count, const TrailOptions& options);

/// With no decoys, wrong items are the list's other ones.
ActivityPtr listed_trail(Items items, const TrailOptions& options);

}  // namespace mazepress
