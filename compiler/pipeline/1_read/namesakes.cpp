#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/1_read/finishing.hpp"

namespace mazepress {
namespace {

using Class = std::vector<Pupil>;

/// Pairs of pupils who have one key, filed under the index of the earlier pupil's class.
using Meetings = std::map<std::size_t, std::vector<std::pair<const Pupil*, const Pupil*>>>;

/// Whether two rosters are mostly the same children.
enum class Overlap { little, most };

void report(const Pupil& first, const Pupil& second, Overlap overlap, const Pack& pack,
            Diagnostics& diagnostics) {
    const bool same_name = fold_case(first.name) == fold_case(second.name);
    // An id settles it, and so do rosters that are mostly the same children.
    if (same_name && (first.has_id || second.has_id || overlap == Overlap::most)) return;
    if (!same_name && (!first.has_id || !second.has_id || overlap == Overlap::most)) return;
    const bool gathers_pupils = pack.order != Order::by_sheet || pack.duplex;
    diagnostics.add({gathers_pupils ? Severity::warning : Severity::note, second.at,
                     "taken-for-one-pupil"_msg(second.name, first.name, first.at.source->name(),
                                               first.at.line(), same_name, gathers_pupils)});
}

}  // namespace

void check_namesakes(const Manifest& manifest, Diagnostics& diagnostics) {
    std::vector<const Class*> classes;
    std::set<const Class*> seen;
    std::map<std::string_view, std::pair<std::size_t, const Pupil*>> first_with_key;
    for (const Sheet& sheet : manifest.sheets) {
        if (!*sheet.roster || !seen.insert(sheet.roster->get()).second) continue;
        Meetings meetings;
        for (const Pupil& pupil : sheet.pupils()) {
            const auto [first, is_new] = first_with_key.try_emplace(pupil.key, classes.size(), &pupil);
            if (!is_new) meetings[first->second.first].emplace_back(first->second.second, &pupil);
        }
        for (const auto& [earlier, pairs] : meetings) {
            const auto alike = std::ranges::count_if(pairs, [](const auto& pair) {
                return fold_case(pair.first->name) == fold_case(pair.second->name);
            });
            const bool are_most_alike = 2 * static_cast<std::size_t>(alike) >
                                        std::min(classes[earlier]->size(), sheet.pupils().size());
            for (const auto& [first, second] : pairs)
                report(*first, *second, are_most_alike ? Overlap::most : Overlap::little, manifest.pack,
                       diagnostics);
        }
        classes.push_back(sheet.roster->get());
    }
}

}  // namespace mazepress
