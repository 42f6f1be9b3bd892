#include <fmt/format.h>

#include <atomic>
#include <filesystem>

#include "compiler/cli/commands.hpp"
#include "compiler/layout/figure/lone_maze.hpp"
#include "compiler/output/png/png.hpp"
#include "compiler/output/svg/svg.hpp"
#include "compiler/platform/posix/output_files.hpp"

namespace mazepress {
namespace {

constexpr int usual_cell_pixels = 24;
constexpr double page_dots_per_inch = 150;
constexpr double longest_png_side = 8000;

struct ExportOptions {
    std::string folder;
    std::string format;
    bool whole_pages;
    View view;
    std::optional<double> svg_scale;  ///< In pixels to the millimetre.
    double png_scale;
};

ExportOptions read_options(const Arguments& arguments) {
    const auto folder = arguments.value("output");
    if (!folder || *folder == "-") throw UsageError("export needs a folder to write to", "name it with -o");
    const std::string format = canonical(arguments.value("format").value_or(""));
    if (format != "svg" && format != "png") throw UsageError("export needs --format svg or --format png", "");
    if (arguments.has("pages")) {
        if (arguments.has("cell-px")) {
            throw UsageError("--cell-px is for single mazes, and --pages writes pages at their printed size",
                             "");
        }
        return {*folder, format, true, View::puzzle, std::nullopt, page_dots_per_inch / inch};
    }
    const double scale = arguments.number("cell-px", 1, 1000).value_or(usual_cell_pixels) / lone_cell;
    return {*folder, format, false, arguments.has("solution") ? View::key : View::puzzle, scale, 2 * scale};
}

struct ExportItem {
    std::string name;
    std::function<Page()> draw;
};

std::vector<ExportItem> list_pictures(Compilation& compiled, const ExportOptions& options) {
    std::vector<ExportItem> pictures;
    const auto add_pages = [&](const Document& document, std::string_view stem) {
        for (const Page& page : document.pages) {
            pictures.push_back(
                {fmt::format("{}-{:03}", stem, &page - document.pages.data() + 1), [&page] { return page; }});
        }
    };
    if (options.whole_pages) {
        add_pages(compiled.layout.document, "page");
        if (compiled.layout.answers) add_pages(*compiled.layout.answers, "answers");
        return pictures;
    }
    for (std::size_t index = 0; index < compiled.mazes.size(); ++index) {
        pictures.push_back(
            {fmt::format("maze-{:03}", compiled.mazes[index].plan.number), [&compiled, &options, index] {
                 return lay_out_alone(compiled.manifest.pack, compiled.mazes[index],
                                      compiled.layout.places[index].puzzle, options.view, compiled.typefaces);
             }});
    }
    return pictures;
}

}  // namespace

ExitStatus run_export(const Arguments& arguments, Console& console) {
    const ExportOptions options = read_options(arguments);
    const Job job(arguments, console);
    const auto compiled = job.compile();
    if (compiled->diagnostics.has_errors()) return failed;

    std::atomic<std::size_t> scaled_down = 0;
    const auto render = [&](const Page& page) {
        if (options.format == "svg") return write_svg(page, options.svg_scale);
        const double largest_scale = scale_to_fit(page.size, {longest_png_side, longest_png_side});
        if (largest_scale < options.png_scale) ++scaled_down;
        return write_png(page, std::min(options.png_scale, largest_scale));
    };

    const std::vector<ExportItem> pictures = list_pictures(*compiled, options);
    OutputFiles files(compiled->inputs.files());
    files.add_folder(options.folder);
    const Workers workers(job.workers().threads());
    const std::size_t at_once = 4 * workers.threads();
    for (std::size_t first = 0; first < pictures.size(); first += at_once) {
        std::vector<std::string> rendered(std::min(at_once, pictures.size() - first));
        workers.for_each("", rendered.size(), [&](std::size_t index) {
            rendered[index] = render(pictures[first + index].draw());
        });
        for (std::size_t index = 0; index < rendered.size(); ++index) {
            files.add((std::filesystem::path(options.folder) /
                       (pictures[first + index].name + "." + options.format))
                          .string(),
                      rendered[index]);
        }
        console.show_progress("exporting", first + rendered.size(), pictures.size());
    }
    files.commit();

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
