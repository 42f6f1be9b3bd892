#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/1_read/finishing.hpp"

namespace mazepress {
namespace {

/// A roster, and the groups that its sheets ask for, each with the first place that does.
struct GroupedClass {
    std::span<const Pupil> pupils;
    std::map<std::string, Setting<std::string>> wanted{};
};

/// The group's name as it was typed in the list that holds it.
std::string_view spelling_of(const std::string& group, std::string_view list) {
    for (const std::string_view part : split(list, ';')) {
        for (const std::string_view one : split(part, ',')) {
            if (groups_in(one) == std::vector{group}) return one;
        }
    }
    return list;
}

void check_class(const GroupedClass& taught, Diagnostics& diagnostics) {
    std::map<std::string, std::string_view> filled;
    for (const Pupil& pupil : taught.pupils) {
        for (const std::string& group : groups_in(*pupil.group))
            filled.emplace(group, spelling_of(group, *pupil.group));
    }
    Names theirs;
    for (const auto& group : filled) theirs.push_back(group.second);
    Names wanted;
    for (const auto& [group, written] : taught.wanted) {
        wanted.push_back(spelling_of(group, *written));
        if (filled.contains(group)) continue;
        diagnostics.warning(
            written.at, "empty-group"_msg(wanted.back(), filled.empty() ? "add-a-group-column"_msg
                                                                        : suggestion(wanted.back(), theirs)));
    }
    if (filled.empty()) return;
    for (const Pupil& pupil : taught.pupils) {
        if (std::ranges::any_of(groups_in(*pupil.group),
                                [&](const std::string& own) { return taught.wanted.contains(own); }))
            continue;
        diagnostics.warning(
            pupil.at, "pupil-without-sheets"_msg(*pupil.group, pupil.name, suggestion(*pupil.group, wanted)));
    }
}

}  // namespace

void check_groups(const Manifest& manifest, Diagnostics& diagnostics) {
    std::vector<GroupedClass> classes;
    for (const Sheet& sheet : manifest.sheets) {
        if (!*sheet.roster || sheet.group->empty()) continue;
        auto known = std::ranges::find(classes, sheet.pupils().data(),
                                       [](const GroupedClass& one) { return one.pupils.data(); });
        if (known == classes.end()) known = classes.insert(known, {sheet.pupils()});
        for (const std::string& group : groups_in(*sheet.group)) known->wanted.emplace(group, sheet.group);
    }
    for (const GroupedClass& taught : classes) check_class(taught, diagnostics);
    if (std::ranges::all_of(manifest.sheets,
                            [](const Sheet& sheet) { return *sheet.roster && sheet.takers().empty(); }))
        diagnostics.error(manifest.sheets.front().roster.at, "no-pupil-in-any-group"_msg);
}

}  // namespace mazepress
