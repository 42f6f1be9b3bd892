#include "tests/support/mazes.hpp"

#include <boost/test/unit_test.hpp>

#include "compiler/manifest/read/reader.hpp"
#include "compiler/plan/expand/expand.hpp"
#include "compiler/plan/select/grid_cache.hpp"
#include "compiler/platform/posix/host.hpp"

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
    for (const PlannedMaze& maze : expand(manifest, typefaces, cache, diagnostics).mazes) {
        grids.push_back(cache.get(maze, maze.grid.size));
    }
    return grids;
}

}  // namespace mazepress::testing
