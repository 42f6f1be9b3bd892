#pragma once

#include "compiler/activities/shared/lesson/pool.hpp"
#include "compiler/activities/shared/offer.hpp"

// Each function throws a Problem at the trail if nothing wrong is left to put there.
namespace mazepress {

/// A maze with items to collect along its route, most of them just past a fork, with a wrong one beside it.
Offer trail_offer();

struct TrailOptions {
    Position at{};
    Items decoys{};  ///< The teacher's.
};

struct SpeltWord {
    Setting<std::string> word;
    std::optional<Cue> cue{};
};

/// With no decoys, wrong letters come from the `alphabet` or, if that is empty, from the word's script.
ActivityPtr spelling_trail(const SpeltWord& word, const Items& alphabet, std::string_view language,
                           const TrailOptions& options);

/// With no decoys, wrong numbers are the slips of someone counting.
ActivityPtr counting_trail(int first, int step, int count, const TrailOptions& options);

/// With no decoys, wrong items are the list's other ones.
ActivityPtr listed_trail(Items items, const TrailOptions& options);

}  // namespace mazepress
