#include <fmt/format.h>

#include <random>

#include "compiler/cli/commands.hpp"
#include "compiler/cli/posix/output_files.hpp"
#include "compiler/cli/posix/terminal.hpp"
#include "compiler/foundation/words/blanks.hpp"
#include "compiler/readers/regions/regions.hpp"

namespace mazepress {
namespace {

constexpr std::string_view usual_starter = "term";

/// A starter's first line is a comment that says what it is for.
std::string starter_list() {
    std::string text = "Starters, for 'mazepress init STARTER':\n";
    for (const std::string_view name : built_in_names(Shelf::starters)) {
        const std::string_view content = find_built_in(Shelf::starters, name)->text;
        text += fmt::format("  {:<13}{}\n", name, content.substr(2, content.find('\n') - 2));
    }
    return text;
}

const Locale& locale_of_this_computer() {
    const std::string_view forced = environment("LC_ALL");
    return nearest_locale(forced.empty() ? environment("LANG") : forced);
}

}  // namespace

ExitStatus run_init(const Arguments& arguments, Console& console) {
    if (arguments.has(Option::list)) {
        write_standard_output(starter_list());
        return done;
    }
    const std::string name = arguments.operand.value_or(std::string(usual_starter));
    const BuiltInFile* starter = find_built_in(Shelf::starters, name);
    if (!starter) throw UsageError("unknown-starter"_msg(name, built_in_names(Shelf::starters)));

    std::random_device entropy;
    const std::string seed = std::to_string(std::uniform_int_distribution(1, 999999)(entropy));
    const std::string path = arguments.value(Option::output).value_or(fmt::format("{}.yaml", starter->name));
    const Locale& locale = locale_of_this_computer();
    OutputFiles files({});
    files.add_new(
        path, fill_in(starter->text, {{"seed", seed}, {"language", locale.tag()}, {"paper", locale.paper}}));
    files.commit();
    if (path == "-") return done;
    console.say(fmt::format("wrote {0}: edit it, then run 'mazepress build {0}'", path));
    if (!arguments.operand) write_standard_output(starter_list());
    return done;
}

}  // namespace mazepress
