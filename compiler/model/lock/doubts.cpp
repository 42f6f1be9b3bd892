#include "compiler/model/lock/pairing.hpp"

namespace mazepress {
namespace {

/// Two readings of an edit count as equally simple if their costs differ by no more than this.
constexpr int as_simple_within = 1;

/// What a sheet is called, without the numbers that may have shifted.
using Title = std::tuple<Tag, Tag, std::pair<Tag, Tag>>;

Title title_of(const Profile& sheet) {
    return {sheet.likeness.chapter, sheet.likeness.title, sheet.likeness.occasion()};
}

/// For each sheet, whether it has changed places with any other.
std::vector<bool> out_of_order(const std::vector<std::vector<MazeRun>>& held) {
    std::vector<bool> crosses(held.size());
    std::optional<MazeRun> latest;
    for (std::size_t sheet = 0; sheet < held.size(); ++sheet) {
        if (held[sheet].empty()) continue;
        crosses[sheet] = latest > held[sheet].front();
        latest = std::max(latest, std::optional(held[sheet].back()));
    }
    std::optional<MazeRun> earliest;
    for (std::size_t sheet = held.size(); sheet-- > 0;) {
        if (held[sheet].empty()) continue;
        if (earliest && *earliest < held[sheet].back()) crosses[sheet] = true;
        earliest = std::min(earliest.value_or(held[sheet].front()), held[sheet].front());
    }
    return crosses;
}

class Doubter {
public:
    explicit Doubter(const Pairing& pairing) : pairing_(pairing), has_moved_(out_of_order(pairing.held)) {
        for (const Profile& sheet : pairing.locked) ++namesakes_[title_of(sheet)].first;
        for (const Profile& sheet : pairing.now) ++namesakes_[title_of(sheet)].second;
    }

    std::vector<Doubt> run() && {
        for (std::size_t source = 0; source < pairing_.locked.size(); ++source) {
            const std::size_t size = pairing_.locked[source].size;
            const std::size_t first = pairing_.taken_before_growth[source];
            if (pairing_.taken[source] < size) gone_.push_back({source, first, size - first});
        }
        std::vector<std::size_t> added;
        for (std::size_t sheet = 0; sheet < pairing_.now.size(); ++sheet) {
            if (pairing_.held[sheet].empty()) added.push_back(sheet);
        }
        for (std::size_t sheet = 0; sheet < pairing_.now.size(); ++sheet) {
            if (pairing_.held[sheet].empty()) continue;
            const MazeRun& own = pairing_.held[sheet].front();
            for (const MazeRun& run : gone_) {
                if (could_have_had(sheet, run)) add({{own, run}, {sheet}, {run}});
            }
            for (const std::size_t other : added) {
                if (could_be_the_old_one(other, sheet)) add({{own}, {sheet, other}});
            }
        }
        return std::move(doubts_);
    }

private:
    const Profile& source_of(std::size_t sheet) const {
        return pairing_.locked[pairing_.held[sheet].front().sheet];
    }

    /// True if it has its old name, and no other sheet has or had one like it.
    bool is_known_by_name(std::size_t sheet) const {
        const Profile& now = pairing_.now[sheet];
        const Profile& source = source_of(sheet);
        if (pairing_.held[sheet].front().first > 0) return false;
        if (now.has_own_title && source.has_own_title && now.likeness.title == source.likeness.title)
            return true;
        return title_of(now) == title_of(source) && namesakes_.at(title_of(now)) == std::pair(1, 1);
    }

    /// True if it is the start of a locked sheet, with that one's settings and in its order.
    bool stands_as_it_did(std::size_t sheet) const {
        return pairing_.held[sheet].front().first == 0 && !has_moved_[sheet] &&
               source_of(sheet).likeness.has_settings_of(pairing_.now[sheet].likeness);
    }

    bool could_have_had(std::size_t sheet, const MazeRun& gone) const {
        const Profile& now = pairing_.now[sheet];
        const Profile& loser = pairing_.locked[gone.sheet];
        const std::size_t old_size = source_of(sheet).size;
        const std::optional<int> cost = distance(loser, gone.first, now);
        if (!cost) return false;
        const bool is_alike = loser.likeness.has_settings_of(now.likeness);
        const bool is_own = &loser == &source_of(sheet);

        if (is_known_by_name(sheet)) {
            // It may have been joined to the other, or be the other under a name that has passed to it.
            return gone.first == 0 && (now.size > old_size || (is_alike && now.size < old_size));
        }
        if (!stands_as_it_did(sheet)) return true;
        const bool is_renamed = title_of(now) != title_of(source_of(sheet));
        if (is_own) return is_renamed;
        const bool both_were_cut = gone.first > 0 && now.size < old_size && now.size != gone.count;
        if (now.size != old_size) return !both_were_cut;
        if (is_alike && could_be_joined(gone, now)) return true;
        const std::optional<Guess>& guess = pairing_.guesses[sheet];
        return (is_renamed && now.size == gone.count) || (guess && *cost <= guess->cost + as_simple_within);
    }

    /// True if these mazes and some others that are gone would just fill the sheet.
    bool could_be_joined(const MazeRun& gone, const Profile& sheet) const {
        return std::ranges::any_of(gone_, [&](const MazeRun& other) {
            return other != gone && other.first == 0 && gone.first == 0 &&
                   gone.count + other.count == sheet.size &&
                   pairing_.locked[other.sheet].likeness.has_settings_of(sheet.likeness);
        });
    }

    /// Either of two sheets may be the one that was added, and the other the one that was edited.
    bool could_be_the_old_one(std::size_t added, std::size_t sheet) const {
        const std::optional<Guess>& guess = pairing_.guesses[sheet];
        const Profile& one = pairing_.now[added];
        const Profile& other = pairing_.now[sheet];
        if (!guess || (one.likeness == other.likeness && one.size == other.size)) return false;
        const std::optional<int> cost = distance(source_of(sheet), guess->source.first, one);
        return cost && *cost <= guess->cost;
    }

    /// Doubts that share a sheet or a run become one.
    void add(Doubt fresh) {
        std::erase_if(doubts_, [&](Doubt& known) {
            const bool is_shared =
                std::ranges::any_of(fresh.sheets,
                                    [&](std::size_t one) { return known.sheets.contains(one); }) ||
                std::ranges::any_of(fresh.runs, [&](const MazeRun& one) { return known.runs.contains(one); });
            if (!is_shared) return false;
            known.runs.merge(fresh.runs);
            known.sheets.merge(fresh.sheets);
            known.gone.merge(fresh.gone);
            fresh = std::move(known);
            return true;
        });
        doubts_.push_back(std::move(fresh));
    }

    const Pairing& pairing_;
    std::vector<bool> has_moved_;
    std::map<Title, std::pair<int, int>> namesakes_;  ///< How many the lock has, and how many the manifest.
    std::vector<MazeRun> gone_;
    std::vector<Doubt> doubts_;
};

}  // namespace

std::vector<Doubt> doubts_about(const Pairing& pairing) {
    return Doubter(pairing).run();
}

}  // namespace mazepress
