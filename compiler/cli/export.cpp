#include <fmt/format.h>

#include "compiler/cli/commands.hpp"
#include "compiler/cli/export_folder.hpp"
#include "compiler/layout/figure/lone_maze.hpp"
#include "compiler/output/png/png.hpp"
#include "compiler/output/svg/svg.hpp"

namespace mazepress {
namespace {

constexpr int usual_cell_pixels = 24;
constexpr double page_dots_per_inch = 150;
constexpr double longest_png_side = 8000;

/// How large a picture comes out.
struct ExportScale {
    std::optional<double> svg;  ///< In pixels to the millimetre. None for the printed size.
    double png;
};

struct Rendered {
    std::string bytes;
    bool scaled_down = false;
};

struct ExportFormat {
    std::string_view name;
    Rendered (*render)(const Page&, const ExportScale&);
};

Rendered render_svg(const Page& page, const ExportScale& scale) {
    return {write_svg(page, scale.svg)};
}

Rendered render_png(const Page& page, const ExportScale& scale) {
    const double largest = scale_to_fit(page.size, {longest_png_side, longest_png_side});
    return {write_png(page, std::min(scale.png, largest)), largest < scale.png};
}

constexpr auto export_formats = std::to_array<ExportFormat>({{"svg", render_svg}, {"png", render_png}});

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
    const auto format = std::ranges::find(
        export_formats, canonical(arguments.value(Option::format).value_or("")), &ExportFormat::name);
    if (format == export_formats.end()) throw UsageError("export needs --format svg or --format png", "");
    if (arguments.has(Option::pages)) {
        if (arguments.has(Option::cell_px)) {
            throw UsageError("--cell-px is for single mazes, and --pages writes pages at their printed size",
                             "");
        }
        return {*folder, *format, true, View::puzzle, {std::nullopt, page_dots_per_inch / inch}};
    }
    const double scale = arguments.number(Option::cell_px, 1, 1000).value_or(usual_cell_pixels) / lone_cell;
    return {*folder,
            *format,
            false,
            arguments.has(Option::solution) ? View::key : View::puzzle,
            {scale, 2 * scale}};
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
        for (const auto& [part, document] : compiled.layout.outputs) {
            add_pages(document, part == Part::pack ? "page" : name_of(part));
        }
        return pictures;
    }
    for (std::size_t index = 0; index < compiled.mazes.size(); ++index) {
        pictures.push_back({fmt::format("maze-{:03}", index + 1), [&compiled, &options, index] {
                                return lay_out_alone(compiled.manifest.pack, compiled.mazes[index],
                                                     compiled.layout.places[index].puzzle, options.view,
                                                     compiled.typefaces);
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

    std::size_t scaled_down = 0;
    const std::vector<ExportItem> pictures = list_pictures(*compiled, options);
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
