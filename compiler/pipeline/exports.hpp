#pragma once

#include "compiler/pipeline/compilation.hpp"

// A pack as separate pictures.
namespace mazepress {

/// How large a picture comes out.
struct ExportScale {
    std::optional<double> svg;  ///< In pixels to the millimetre. None for the printed size.
    double png;
};

ExportScale scale_of_pages();
/// A PNG has twice as many pixels to a cell.
ExportScale scale_of_mazes(std::optional<int> cell_pixels);

struct Rendered {
    std::string bytes;
    bool scaled_down = false;
};

struct ExportFormat {
    std::string_view name;
    Rendered (*render)(const Page&, const ExportScale&);
};

/// Null if there is none.
const ExportFormat* find_export_format(std::string_view name);

/// It points into its Compilation.
struct ExportItem {
    std::string name;  ///< Of its file, without the extension.
    std::function<Page()> draw;
};

std::vector<ExportItem> pages_to_export(const Compilation& compiled);
std::vector<ExportItem> mazes_to_export(Compilation& compiled, View view);

}  // namespace mazepress
