#include <fmt/format.h>

#include "compiler/cli/commands.hpp"
#include "compiler/cli/export_folder.hpp"
#include "compiler/pipeline/exports.hpp"

namespace mazepress {
namespace {

struct ExportOptions {
    std::string folder;
    ExportFormat format;
    bool whole_pages;
    View view;
    ExportScale scale;
};

ExportOptions read_options(const Arguments& arguments) {
    const auto folder = arguments.value(Option::output);
    if (!folder || *folder == "-") throw UsageError("export needs a folder to write to", "name it with -o");
    const ExportFormat* format = find_export_format(arguments.value(Option::format).value_or(""));
    if (!format) throw UsageError("export needs --format svg or --format png", "");
    if (arguments.has(Option::pages)) {
        if (arguments.has(Option::cell_px)) {
            throw UsageError("--cell-px is for single mazes, and --pages writes pages at their printed size",
                             "");
        }
        return {*folder, *format, true, View::puzzle, scale_of_pages()};
    }
    return {*folder, *format, false, arguments.has(Option::solution) ? View::key : View::puzzle,
            scale_of_mazes(arguments.number(Option::cell_px, 1, 1000))};
}

}  // namespace

ExitStatus run_export(const Arguments& arguments, Console& console) {
    const ExportOptions options = read_options(arguments);
    const Job job(arguments, console);
    const auto compiled = job.compile();
    if (compiled->diagnostics.has_errors()) return failed;

    std::size_t scaled_down = 0;
    const std::vector<ExportItem> pictures =
        options.whole_pages ? pages_to_export(*compiled) : mazes_to_export(*compiled, options.view);
    ExportFolder folder(options.folder, compiled->inputs.files());
    const Workers workers = job.workers().silent();
    const std::size_t at_once = 4 * workers.threads();
    for (std::size_t first = 0; first < pictures.size(); first += at_once) {
        std::vector<Rendered> rendered(std::min(at_once, pictures.size() - first));
        workers.for_each("", rendered.size(), [&](std::size_t index) {
            rendered[index] = options.format.render(pictures[first + index].draw(), options.scale);
        });
        for (std::size_t index = 0; index < rendered.size(); ++index) {
            const std::string name = fmt::format("{}.{}", pictures[first + index].name, options.format.name);
            folder.add(name, rendered[index].bytes);
            if (rendered[index].scaled_down) ++scaled_down;
        }
        console.show_progress("exporting", first + rendered.size(), pictures.size());
    }
    folder.commit(console);

    if (scaled_down > 0) {
        console.show({Severity::note,
                      {},
                      counted(scaled_down, "picture") + " scaled down to 8,000 pixels a side",
                      "SVG has no such limit"});
    }
    console.say(fmt::format("wrote {} in {}", counted(pictures.size(), "file"), options.folder));
    return done;
}

}  // namespace mazepress
