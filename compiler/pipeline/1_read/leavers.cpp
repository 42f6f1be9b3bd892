#include "compiler/pipeline/1_read/finishing.hpp"
#include "compiler/readers/roster/class_list.hpp"

namespace mazepress {
namespace {

void date_sheets(std::vector<Sheet>& sheets, std::optional<std::time_t> built_at) {
    constexpr std::time_t seconds_in_a_day = 86'400;
    Names written;
    for (const Sheet& sheet : sheets) written.emplace_back(*sheet.date);
    const DateReader dates(written);
    std::optional<Days> first;
    for (Sheet& sheet : sheets) {
        sheet.day = dates.days_in(*sheet.date);
        if (!sheet.day) continue;
        const Days own = *sheet.day;
        first =
            first ? Days{std::min(first->earliest, own.earliest), std::min(first->latest, own.latest)} : own;
    }
    if (!first && built_at) {
        const auto day = static_cast<int>(*built_at / seconds_in_a_day);
        first = Days{day, day};
    }
    for (Sheet& sheet : sheets) sheet.day = sheet.day ? sheet.day : first;
}

/// Some systems give every pupil a leaving date, which for those who stay is the end of the year.
std::optional<int> end_of_year_in(std::span<const Pupil> pupils) {
    const auto last_day = [](const Pupil& pupil) { return pupil.leaving->days->latest; };
    if (!std::ranges::all_of(pupils, [](const Pupil& pupil) { return pupil.leaving && pupil.leaving->days; }))
        return std::nullopt;
    const int last = last_day(*std::ranges::max_element(pupils, {}, last_day));
    return std::ranges::count(pupils, last, last_day) > 1 ? std::optional(last) : std::nullopt;
}

/// The sheets that share one roster.
class LeaverCheck {
public:
    explicit LeaverCheck(const std::vector<Sheet*>& sheets)
        : sheets_(sheets), roster_(sheets.front()->roster), end_of_year_(end_of_year_in(**roster_)) {}

    void apply(Diagnostics& diagnostics) {
        std::vector<Pupil> staying;
        std::ranges::copy_if(**roster_, std::back_inserter(staying),
                             [&](const Pupil& pupil) { return stays(pupil); });
        if (staying.empty()) return diagnostics.error(roster_.at, "all-pupils-left"_msg);
        if (!gone_.empty()) diagnostics.note(roster_.at, "pupils-left"_msg(some_of(gone_)));
        if (!going_.empty()) diagnostics.note(roster_.at, "pupils-leaving"_msg(some_of(going_)));
        if (!unsure_.empty())
            diagnostics.warning(roster_.at, "pupils-may-have-left"_msg(some_of(unsure_), unsure_.size(),
                                                                       sheets_.front()->day.has_value()));
        const Roster shorter = std::make_shared<const std::vector<Pupil>>(std::move(staying));
        for (Sheet* sheet : sheets_) sheet->roster.value = shorter;
    }

private:
    bool is_unclear(const Leaving& leaving, const Sheet& sheet) const {
        if (!leaving.days) return true;
        if (!sheet.day) return leaving.days->latest != end_of_year_;
        return leaving.days->earliest < sheet.day->latest && leaving.days->latest >= sheet.day->earliest;
    }

    bool stays(const Pupil& pupil) {
        if (!pupil.leaving) return true;
        const Message named = "quoted-with-reason"_msg(pupil.name, pupil.leaving->typed);
        const auto missed =
            std::ranges::count_if(sheets_, [&](const Sheet* sheet) { return sheet->is_too_late_for(pupil); });
        const bool misses_all = missed == std::ssize(sheets_);
        if (missed > 0) (misses_all ? gone_ : going_).push_back(named);
        if (std::ranges::any_of(sheets_,
                                [&](const Sheet* sheet) { return is_unclear(*pupil.leaving, *sheet); }))
            unsure_.push_back(named);
        return !misses_all;
    }

    const std::vector<Sheet*>& sheets_;
    Setting<Roster> roster_;
    std::optional<int> end_of_year_;
    std::vector<Message> gone_;
    std::vector<Message> going_;
    std::vector<Message> unsure_;
};

}  // namespace

void leave_out_leavers(Manifest& manifest, std::optional<std::time_t> built_at, Diagnostics& diagnostics) {
    std::map<const std::vector<Pupil>*, std::size_t> places;
    std::vector<std::vector<Sheet*>> classes;
    for (Sheet& sheet : manifest.sheets) {
        if (!*sheet.roster) continue;
        const auto [place, is_new] = places.emplace(sheet.roster->get(), classes.size());
        if (is_new) classes.emplace_back();
        classes[place->second].push_back(&sheet);
    }
    std::erase_if(classes, [](const std::vector<Sheet*>& sheets) {
        return std::ranges::none_of(sheets.front()->pupils(),
                                    [](const Pupil& pupil) { return pupil.leaving.has_value(); });
    });
    if (!classes.empty()) date_sheets(manifest.sheets, built_at);
    for (const std::vector<Sheet*>& sheets : classes) LeaverCheck(sheets).apply(diagnostics);
}

}  // namespace mazepress
