#include "compiler/pipeline/exports.hpp"

#include <fmt/format.h>

#include "compiler/layout/figure/lone_maze.hpp"
#include "compiler/output/png/png.hpp"
#include "compiler/output/svg/svg.hpp"

namespace mazepress {
namespace {

constexpr int usual_cell_pixels = 24;
constexpr double page_dots_per_inch = 150;
constexpr double longest_png_side = 8000;

Rendered render_svg(const Page& page, const ExportScale& scale) {
    return {write_svg(page, scale.svg)};
}

Rendered render_png(const Page& page, const ExportScale& scale) {
    const double largest = scale_to_fit(page.size, {longest_png_side, longest_png_side});
    return {write_png(page, std::min(scale.png, largest)), largest < scale.png};
}

constexpr auto export_formats = std::to_array<ExportFormat>({{"svg", render_svg}, {"png", render_png}});

}  // namespace

ExportScale scale_of_pages() {
    return {std::nullopt, page_dots_per_inch / inch};
}

ExportScale scale_of_mazes(std::optional<int> cell_pixels) {
    const double scale = cell_pixels.value_or(usual_cell_pixels) / lone_cell;
    return {scale, 2 * scale};
}

const ExportFormat* find_export_format(std::string_view name) {
    const auto found = std::ranges::find(export_formats, canonical(name), &ExportFormat::name);
    return found == export_formats.end() ? nullptr : &*found;
}

std::vector<ExportItem> pages_to_export(const Compilation& compiled) {
    std::vector<ExportItem> pictures;
    for (const auto& [part, document] : compiled.layout.outputs) {
        const std::string_view stem = part == Part::pack ? "page" : name_of(part);
        for (const Page& page : document.pages) {
            pictures.push_back(
                {fmt::format("{}-{:03}", stem, &page - document.pages.data() + 1), [&page] { return page; }});
        }
    }
    return pictures;
}

std::vector<ExportItem> mazes_to_export(Compilation& compiled, View view) {
    std::vector<ExportItem> pictures;
    for (std::size_t index = 0; index < compiled.mazes.size(); ++index) {
        pictures.push_back(
            {fmt::format("maze-{:03}", compiled.mazes[index].plan.place + 1), [&compiled, view, index] {
                 return lay_out_alone(compiled.manifest.pack, compiled.mazes[index],
                                      compiled.layout.places[index].puzzle, view, compiled.typefaces);
             }});
    }
    return pictures;
}

}  // namespace mazepress
