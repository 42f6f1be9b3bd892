#include "tests/support/mazes.hpp"

#include <boost/test/unit_test.hpp>

#include "compiler/activities/registry.hpp"
#include "compiler/cli/posix/host.hpp"
#include "compiler/pipeline/1_read/reader.hpp"
#include "compiler/pipeline/2_expand/expand.hpp"
#include "compiler/pipeline/2_expand/frozen/grid_cache.hpp"

namespace mazepress::testing {

std::vector<std::string> outline_values() {
    std::vector<std::string> values{"{text: A}", "{text: 8}"};
    for (const std::string_view name : built_in_names(Shelf::outlines)) values.emplace_back(name);
    return values;
}

std::vector<std::shared_ptr<const Grid>> grids_of(const std::string& text) {
    const Host host(1);
    Inputs inputs(host.platform().files);
    Diagnostics diagnostics;
    Typefaces typefaces(host.platform().files, host.platform().fonts);
    const Manifest manifest = read_manifest(&inputs.add_text(Source::Origin::standard_input, "test", text),
                                            {}, inputs, diagnostics);
    BOOST_REQUIRE(!diagnostics.has_errors() && typefaces.open(manifest, diagnostics));
    GridCache cache;
    std::vector<std::shared_ptr<const Grid>> grids;
    for (const PlannedMaze& maze :
         expand(manifest, nullptr, typefaces, cache, Workers(), diagnostics).mazes) {
        grids.push_back(cache.get(maze, maze.grid.size));
    }
    return grids;
}

Puzzle puzzle_of(const nlohmann::json& reported) {
    const auto named = [&](const auto& rows, const char* field, auto name_of_row) {
        return *std::ranges::find(rows, reported[field].get<std::string>(), name_of_row);
    };
    const Shape* shape = named(all_shapes(), "shape", &Shape::name);
    const ActivityPtr kind =
        reported.contains("puzzle")
            ? named(named_puzzles(), "puzzle", [](const ActivityPtr& one) { return one->name(); })
            : plain_maze();
    const auto entrance =
        std::ranges::find(entrance_names, reported["entrance"].get<std::string>()) - entrance_names.begin();
    const GridSize size{reported.value("columns", 0), reported.value("rows", 0), reported.value("rings", 0)};
    return kind->make_solved(
        grid_of(*shape, size),
        {named(all_algorithms(), "algorithm", &Algorithm::name), static_cast<Entrance>(entrance)},
        reported["seed"]);
}

}  // namespace mazepress::testing
