#include <fmt/format.h>

#include "compiler/cli/commands.hpp"
#include "compiler/lock/lock_file.hpp"
#include "compiler/platform/posix/output_files.hpp"

namespace mazepress {
namespace {

std::vector<Span> places_to_release(const Arguments& arguments) {
    std::vector<Span> places;
    if (!arguments.has(Option::release)) return places;
    for (const std::string& typed : arguments.options.at(Option::release)) {
        const std::vector<Span> spans = spans_in(typed);
        if (spans.empty() || std::ranges::any_of(spans, [](Span span) { return span.first > span.last; }))
            throw UsageError("--release takes a maze's number, not " + quote(typed), "write 37, or 21-40");
        places.insert(places.end(), spans.begin(), spans.end());
    }
    return places;
}

}  // namespace

ExitStatus run_lock(const Arguments& arguments, Console& console) {
    if (arguments.operand.value_or("-") == "-")
        throw UsageError("lock needs a manifest file, to write the lock beside", "");
    const std::vector<Span> released = places_to_release(arguments);
    const Job job(arguments, console);
    const auto compiled = job.compile();
    if (compiled->diagnostics.has_errors()) return failed;

    const std::string path = lock_path_of(*arguments.operand);
    std::set<std::string> inputs = compiled->inputs.files();
    inputs.erase(path);
    OutputFiles files(inputs);
    files.add_by_default(path, lock_after(*compiled, released));
    files.commit();
    console.say(released.empty()
                    ? fmt::format("wrote {}: {} locked", path, counted(compiled->mazes.size(), "maze"))
                    : fmt::format("wrote {}: released {}, until you lock again", path,
                                  in_a_line(arguments.options.at(Option::release))));
    return done;
}

}  // namespace mazepress
