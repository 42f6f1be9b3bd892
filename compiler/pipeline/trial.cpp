#include "compiler/pipeline/trial.hpp"

namespace mazepress {

Manifest trial_of(const Manifest& manifest) {
    constexpr std::size_t most_sheets = 200;
    Manifest trial{manifest.pack, {}};
    trial.pack.reroll.clear();
    trial.pack.avoid.clear();
    trial.pack.printer = {};
    trial.pack.booklet = {};
    trial.pack.front_matter.clear();
    trial.pack.inserts.clear();
    trial.pack.back_matter.clear();
    trial.pack.cover.reset();
    for (const Sheet& whole : manifest.sheets) {
        // Where on a ramp its first maze would stand is not known.
        const bool on_ramp = whole.maze.difficulty->from != whole.maze.difficulty->to;
        const std::vector<const Pupil*> takers = whole.takers();
        if (!whole.sound || on_ramp || (*whole.roster && takers.empty()) ||
            trial.sheets.size() == most_sheets)
            continue;
        Sheet& sheet = trial.sheets.emplace_back(whole);
        sheet.mazes = {1, sheet.at};
        sheet.maze.reroll.clear();
        if (!takers.empty())
            sheet.roster.value = std::make_shared<const std::vector<Pupil>>(1, *takers.front());
    }
    return trial;
}

}  // namespace mazepress
