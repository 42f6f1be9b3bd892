#include "compiler/plan/expand/expand.hpp"

#include <fmt/format.h>

#include <iterator>

#include "compiler/diagnostics/limits.hpp"
#include "compiler/plan/expand/rerolls.hpp"
#include "compiler/plan/expand/staging.hpp"
#include "compiler/plan/expand/stories.hpp"
#include "compiler/plan/select/ramp.hpp"
#include "compiler/plan/select/seeds.hpp"
#include "compiler/unicode/unicode.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

/// Gathers each pupil's batches together, at the place of the first class set.
void order_by_pupil(Plan& plan) {
    std::map<std::string_view, std::size_t> places;
    for (const Batch& batch : plan.batches) {
        if (batch.pupil) places.emplace(batch.pupil->key, places.size());
    }
    const auto first_set = std::ranges::find_if(plan.batches, &Batch::pupil);
    std::ranges::stable_sort(first_set, plan.batches.end(), {}, [&](const Batch& batch) {
        return batch.pupil ? places[batch.pupil->key] : places.size();
    });
    std::vector<PlannedMaze> mazes;
    mazes.reserve(plan.mazes.size());
    for (Batch& batch : plan.batches) {
        std::ranges::move(
            std::span(plan.mazes).subspan(std::exchange(batch.first, mazes.size()), batch.count),
            std::back_inserter(mazes));
    }
    plan.mazes = std::move(mazes);
}

class Expander {
public:
    Expander(const Manifest& manifest, Typefaces& typefaces, GridCache& grids, Diagnostics& diagnostics)
        : pack_(manifest.pack),
          diagnostics_(diagnostics),
          stager_(typefaces, grids),
          stories_(manifest.pack),
          seeds_(manifest.pack) {
        plan_.unique_within = pack_.unique_within;
        plan_.number_within = pack_.number_within;
        for (const Sheet& sheet : manifest.sheets) {
            shared_ramp_length_ += sheet.maze.difficulty->spans_pack ? sheet.mazes_each() : 0;
        }
    }

    void add(const Sheet& sheet) {
        const std::size_t first = plan_.mazes.size();
        const auto add_for = [&](const Pupil* pupil) {
            return add_batch({&sheet, pupil, plan_.mazes.size(), sheet.mazes_each()});
        };
        if (sheet.pupils().empty() && !add_for(nullptr)) return;
        for (const Pupil& pupil : sheet.pupils()) {
            if (!add_for(&pupil)) return;
        }
        stories_.finish(sheet);
        if (sheet.maze.difficulty->spans_pack) shared_ramp_used_ += sheet.mazes_each();
        mark_rerolls(sheet.maze.reroll, std::span(plan_.mazes).subspan(first), "sheet", pack_.number_within,
                     diagnostics_);
    }

    Plan finish() && {
        if (pack_.order == Order::by_pupil) order_by_pupil(plan_);
        std::map<std::string_view, std::size_t> counts;
        for (PlannedMaze& maze : plan_.mazes)
            maze.number = ++counts[maze.pupil && pack_.number_within == Within::pupil
                                       ? std::string_view(maze.pupil->key)
                                       : ""];
        if (!diagnostics_.has_errors())
            mark_rerolls(pack_.reroll, plan_.mazes, "pack", pack_.number_within, diagnostics_);
        if (seeds_.used_the_packs() && !pack_.seed.given()) {
            diagnostics_.note(pack_.at,
                              "no seed is set, so the seed is 1 and the mazes are the same every time",
                              "set 'seed' to any word or number for other mazes");
        }
        return std::move(plan_);
    }

private:
    bool add_batch(const Batch& batch) {
        for (std::size_t index = 0; index < batch.count; ++index) {
            if (!diagnostics_.attempt([&] { plan_.mazes.push_back(plan_maze(batch, index)); })) {
                plan_.mazes.resize(batch.first);
                return false;
            }
            count_cells(plan_.mazes.back());
        }
        plan_.batches.push_back(batch);
        return true;
    }

    std::optional<Target> target_for(const Batch& batch, std::size_t index) const {
        const Setting<Ramp>& ramp = batch.pupil && batch.pupil->difficulty.given()
                                        ? batch.pupil->difficulty
                                        : batch.sheet->maze.difficulty;
        if (!ramp.given()) return std::nullopt;
        return ramp->spans_pack ? target_on_ramp(ramp, shared_ramp_used_ + index, shared_ramp_length_)
                                : target_on_ramp(ramp, index, batch.count);
    }

    Kind kind_for(const Batch& batch, std::size_t index) {
        const Kinds& kinds = *batch.sheet->maze.kinds;
        if (kinds.pictures) return stager_.hiding((*kinds.pictures)[index], *batch.sheet, batch.pupil);
        if (batch.pupil && kinds.for_pupil)
            return *kinds.for_pupil(without_direction_marks(batch.pupil->name))[index];
        return *kinds.in_turn[index];
    }

    PlannedMaze plan_maze(const Batch& batch, std::size_t index) {
        const Sheet& sheet = *batch.sheet;
        PlannedMaze maze;
        maze.sheet = &sheet;
        maze.pupil = batch.pupil;
        maze.seed = seeds_.next(batch, index);
        maze.kind = kind_for(batch, index);
        maze.target = target_for(batch, index);
        if (const std::string_view reason = maze.kind->leeway().no_difficulty;
            maze.target && !reason.empty()) {
            diagnostics_.note(sheet.maze.kinds.at,
                              fmt::format("'difficulty' has no effect on a {} puzzle, as {}",
                                          maze.kind->describe().name, reason));
            maze.target.reset();
        }
        maze.language = pack_.language.code;
        maze.rated = *sheet.look.rating != Rating::none;
        if (sheet.look.wall.given()) maze.wall = *sheet.look.wall;
        if (batch.pupil && batch.pupil->age.given() &&
            (sheet.maze.columns.given() || sheet.maze.rings.given())) {
            diagnostics_.note(
                sheet.roster.at,
                "the roster's age column sets those pupils' cell size, in place of the sheet's grid",
                "to keep the grid, remove or rename that column");
        }
        const std::optional<Telling> telling =
            *sheet.theme ? std::optional(stories_.telling(sheet, index)) : std::nullopt;
        maze.cast = cast_of(pack_, sheet, index, telling ? &telling->story : nullptr);
        stager_.stage(maze, index, telling);
        maze.art.with_areas = maze.grid.outline || sheet.look.colours->maze;
        return maze;
    }

    void count_cells(const PlannedMaze& maze) {
        cells_ += maze.grid.shape->cells(maze.grid.size);
        if (cells_ > limits::cells) {
            throw Problem(maze.sheet->counted_at(),
                          fmt::format("this pack has more than the limit of {} cells in all",
                                      with_commas(limits::cells)),
                          "use fewer or smaller mazes");
        }
    }

    const Pack& pack_;
    Diagnostics& diagnostics_;
    Stager stager_;
    StoryDealer stories_;
    Seeds seeds_;
    Plan plan_;

    std::size_t shared_ramp_length_ = 0;
    std::size_t shared_ramp_used_ = 0;
    std::size_t cells_ = 0;
};

}  // namespace

Plan expand(const Manifest& manifest, Typefaces& typefaces, GridCache& grids, Diagnostics& diagnostics) {
    Expander expander(manifest, typefaces, grids, diagnostics);
    for (const Sheet& sheet : manifest.sheets) expander.add(sheet);
    return std::move(expander).finish();
}

}  // namespace mazepress
