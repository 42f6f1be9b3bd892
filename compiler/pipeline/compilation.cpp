#include "compiler/pipeline/compilation.hpp"

#include "compiler/model/lock/lock_file.hpp"
#include "compiler/model/plan/lock_messages.hpp"
#include "compiler/model/plan/review.hpp"
#include "compiler/pipeline/1_read/reader.hpp"
#include "compiler/pipeline/2_expand/expand.hpp"
#include "compiler/pipeline/3_select/select.hpp"
#include "compiler/pipeline/4_layout/book/page_order.hpp"
#include "compiler/pipeline/5_press/adapt.hpp"
#include "compiler/pipeline/5_press/booklet.hpp"
#include "compiler/pipeline/5_press/cover_preflight.hpp"
#include "compiler/pipeline/5_press/excerpt.hpp"
#include "compiler/pipeline/5_press/own_pdfs.hpp"
#include "compiler/pipeline/5_press/users_files.hpp"
#include "compiler/pipeline/6_write/pdf/pdf.hpp"
#include "compiler/pipeline/earlier_volumes.hpp"
#include "compiler/pipeline/trial.hpp"

namespace mazepress {
namespace {

/// Past this many cells, a page that cannot work is looked for before the whole pack is carved.
constexpr std::size_t long_job = 10'000'000;
constexpr std::size_t longest_trial = 2'000'000;

/// How far a run of the stages goes.
enum class Goal {
    pack,
    mazes,  ///< Of an earlier volume.
    trial,  ///< The pages of a trial_of(), for their errors. It goes on with whichever sheets it can.
};

std::size_t total_cells(const Plan& plan) {
    std::size_t cells = 0;
    for (const PlannedMaze& maze : plan.mazes) cells += maze.grid.shape->cells(maze.grid.size);
    return cells;
}

/// Of the mazes as they were planned or, once there are any, as they were made.
void check_lock(Stages& made, Diagnostics& diagnostics) {
    if (!made.plan.ambiguities.empty()) return report_ambiguities(made.plan, made.manifest.pack, diagnostics);
    std::vector<const PlannedMaze*> mazes;
    mazes.reserve(made.plan.mazes.size());
    for (const PlannedMaze& maze : made.plan.mazes)
        mazes.push_back(made.mazes.empty() ? &maze : &made.mazes[maze.place].plan);
    made.contradicted = report_contradictions(mazes, made.manifest.pack, diagnostics);
}

void prepare_for_press(Stages& made, const Workers& workers, Diagnostics& diagnostics) {
    const Pack& pack = made.manifest.pack;
    if (!pack.picture_files.empty()) {
        for (Output& output : made.layout.outputs) limit_resolution(output.document);
    }
    const std::vector<Preflight::Finding> of_own_pdfs = inspect_own_pdfs(pack, diagnostics);
    const std::optional<Printer>& printer = *pack.printer;
    if (!printer) return;
    Document& book = made.layout.outputs.front().document;
    book =
        adapted_to(*printer, pack.prints_black_only() ? Inking::black_only : Inking::colour, std::move(book));
    Preflight& preflight = made.preflight.emplace(inspect(made.manifest, book, diagnostics));
    if (made.layout.cover) {
        Document& cover = made.layout.outputs.back().document;
        cover = adapted_to(*printer, Inking::colour, std::move(cover));
        inspect_cover(pack, *made.layout.cover, cover, preflight, diagnostics);
    }
    if (holds_users_files(pack, book))
        inspect_users_files(pack, write_pdf(book, std::nullopt, workers).size(), preflight, diagnostics);
    preflight.findings.insert(preflight.findings.end(), of_own_pdfs.begin(), of_own_pdfs.end());
}

class Pipeline {
public:
    Pipeline(Inputs& inputs, Typefaces& typefaces, const Workers& workers, const Request& request)
        : inputs_(inputs),
          typefaces_(typefaces),
          workers_(workers),
          request_(request),
          earlier_(inputs,
                   [this](const Source& source, Diagnostics& found) { return mazes_of(source, found); }) {}

    /// Fills in the stages that follow the manifest.
    void run(Stages& made, Goal goal, Diagnostics& diagnostics) {
        const Manifest& manifest = made.manifest;
        const Pack& pack = manifest.pack;
        if (!typefaces_.open(manifest, diagnostics)) return;
        if (goal != Goal::trial && pack.at) made.lock = read_lock(*pack.at.source, inputs_);
        auto grids = std::make_unique<GridCache>(request_.measurements);
        if (!diagnostics.has_errors())
            made.plan = expand(manifest, made.lock ? &*made.lock : nullptr, typefaces_, *grids, workers_,
                               diagnostics);
        if (goal == Goal::pack && request_.stops_at_plan) return;
        if (made.lock && !diagnostics.has_errors()) check_lock(made, diagnostics);

        if (goal == Goal::pack && !diagnostics.has_errors()) refuse_too_many_pages(pack, made.plan);

        const std::size_t cells = total_cells(made.plan);
        const bool is_long = cells > long_job && made.plan.mazes.size() > 4 * manifest.sheets.size();
        if (goal == Goal::pack && !made.lock && (diagnostics.has_errors() || is_long))
            try_first_pages(manifest, diagnostics);
        if (goal == Goal::trial ? cells > longest_trial : diagnostics.has_errors()) return;

        const std::vector<bool> chosen = goal == Goal::pack && !request_.only.empty()
                                             ? mazes_matching(request_.only, manifest, made.plan)
                                             : std::vector<bool>();
        CarveOptions options{request_.wants_levels && goal == Goal::pack,
                             earlier_.avoided_by(pack, diagnostics)};
        if (made.lock) options.rejected.insert(made.lock->rejected.begin(), made.lock->rejected.end());
        made.mazes = carve(made.plan, options, *grids, workers_, diagnostics);
        grids.reset();
        if (made.lock) check_lock(made, diagnostics);
        if (made.mazes.empty() || !made.contradicted.empty() || goal == Goal::mazes) return;

        if (made.lock) note_changes(*made.lock, made.plan, made.mazes, diagnostics);
        review(made.plan, made.mazes, diagnostics);

        const bool is_for_a_pupil = std::ranges::count(request_.only, OnlyKey::pupil, &Only::key) > 0;
        const Audience audience = is_for_a_pupil ? Audience(chosen) : Audience();
        made.layout = lay_out(manifest, made.plan, made.mazes, audience, typefaces_, workers_, diagnostics);
        if (diagnostics.has_errors()) return;

        prepare_for_press(made, workers_, diagnostics);
        if (!chosen.empty()) {
            const bool has_chapters = std::ranges::count(request_.only, OnlyKey::chapter, &Only::key) > 0;
            made.layout = excerpt_of(std::move(made.layout), chosen, has_chapters, pack);
            std::erase_if(made.mazes, [&](const CarvedMaze& maze) { return !chosen[maze.plan.place]; });
        }
        if (*pack.booklet) made.layout = imposed_as_booklet(std::move(made.layout));
    }

private:
    /// So that one run reports the pages' errors beside the manifest's.
    void try_first_pages(const Manifest& manifest, Diagnostics& diagnostics) {
        Stages trial{trial_of(manifest)};
        Diagnostics found;
        found.attempt([&] { run(trial, Goal::trial, found); });
        diagnostics.add_errors_of(found);
    }

    Fingerprints mazes_of(const Source& source, Diagnostics& found) {
        Stages volume{read_manifest(&source, {}, inputs_, found, std::nullopt, &typefaces_.library())};
        if (!found.has_errors()) run(volume, Goal::mazes, found);
        Fingerprints mazes;
        for (const CarvedMaze& maze : volume.mazes) mazes.insert(maze.fingerprint);
        return mazes;
    }

    Inputs& inputs_;
    Typefaces& typefaces_;
    const Workers& workers_;
    const Request& request_;
    EarlierVolumes earlier_;
};

const Source* source_of(const Request& request, Inputs& inputs) {
    if (!request.manifest) return nullptr;
    return *request.manifest == "-" ? &inputs.read_standard_input()
                                    : &inputs.read_text(*request.manifest, {});
}

}  // namespace

Compilation::Compilation(const Request& request, const Platform& platform)
    : Stages{}, inputs(platform.files), typefaces(platform.files, platform.fonts) {
    diagnostics.attempt([&] {
        manifest = read_manifest(source_of(request, inputs), request.overrides, inputs, diagnostics,
                                 request.built_at, &typefaces.library());
        Pipeline(inputs, typefaces, platform.workers, request).run(*this, Goal::pack, diagnostics);
    });
    for (const std::string& file : typefaces.files()) inputs.record(file);
}

std::string lock_after(const Compilation& compiled, const LockEdit& edit) {
    const std::string path = lock_path_of(compiled.manifest.pack.at.source->name());
    if (edit.locks_all()) return lock_text(lock_of(compiled.manifest, compiled.mazes, compiled.lock), path);
    if (!compiled.lock) throw Problem({}, "no maze is locked, as there is no " + quote(path));
    return lock_text(
        with_forgotten(with_released(*compiled.lock, compiled.plan, edit.released), edit.forgotten), path);
}

}  // namespace mazepress
