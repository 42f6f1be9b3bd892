#include "compiler/pipeline/compilation.hpp"

#include "compiler/manifest/read/reader.hpp"
#include "compiler/plan/earlier_volumes.hpp"

namespace mazepress {
namespace {

/// Past this many cells, a page that cannot work is looked for before the whole pack is carved.
constexpr std::size_t long_job = 10'000'000;

std::size_t total_cells(const Plan& plan) {
    std::size_t cells = 0;
    for (const PlannedMaze& maze : plan.mazes) cells += maze.grid.shape->cells(maze.grid.size);
    return cells;
}

}  // namespace

Compilation::Compilation(const Request& request, const Platform& platform)
    : inputs(platform.files), typefaces(platform.files, platform.fonts) {
    diagnostics.attempt([&] { run(request, platform.workers); });
    for (const std::string& file : typefaces.files()) inputs.record(file);
}

void Compilation::run(const Request& request, const Workers& workers) {
    const Source* source = nullptr;
    if (request.manifest) {
        source = *request.manifest == "-" ? &inputs.read_standard_input()
                                          : &inputs.read_text(*request.manifest, {});
    }
    manifest = read_manifest(source, request.overrides, inputs, diagnostics);
    if (!typefaces.open(manifest, diagnostics)) return;
    if (!diagnostics.has_errors()) plan = expand(manifest, typefaces, diagnostics);
    if (diagnostics.has_errors() ||
        (total_cells(plan) > long_job && plan.mazes.size() > 4 * manifest.sheets.size())) {
        try_first_pages(workers);
    }
    if (diagnostics.has_errors()) return;
    mazes = carve(
        plan, {request.wants_levels, mazes_to_avoid(manifest.pack, inputs, typefaces, workers, diagnostics)},
        workers, diagnostics);
    if (diagnostics.has_errors()) return;
    layout = lay_out(manifest, plan, mazes, typefaces, workers, diagnostics);
}

/// Lays out one page of each sound sheet, so that one run reports the pages' errors beside the manifest's.
void Compilation::try_first_pages(const Workers& workers) {
    constexpr std::size_t most_sheets = 200;
    constexpr std::size_t most_cells = 2'000'000;
    Manifest trial{manifest.pack, {}};
    for (const Sheet& sheet : manifest.sheets) {
        // Where on a ramp its first maze would stand is not known.
        const bool on_ramp = sheet.difficulty->from != sheet.difficulty->to;
        if (sheet.sound && !on_ramp && trial.sheets.size() < most_sheets) trial.sheets.push_back(sheet);
    }
    trial.pack.reroll.clear();
    trial.pack.printer = {};
    trial.pack.booklet = {};
    trial.pack.front_matter.clear();
    for (Sheet& sheet : trial.sheets) {
        sheet.mazes = {1, sheet.at};
        sheet.reroll.clear();
        if (*sheet.roster) {
            sheet.roster.value = std::make_shared<const std::vector<Pupil>>(1, (*sheet.roster)->front());
        }
    }

    Diagnostics found;
    found.attempt([&] {
        const Plan trial_plan = expand(trial, typefaces, found);
        if (trial_plan.mazes.empty() || total_cells(trial_plan) > most_cells) return;
        const std::vector<CarvedMaze> trial_mazes = carve(trial_plan, {}, workers, found);
        if (!trial_mazes.empty()) lay_out(trial, trial_plan, trial_mazes, typefaces, workers, found);
    });
    diagnostics.add_errors_of(found);
}

}  // namespace mazepress
