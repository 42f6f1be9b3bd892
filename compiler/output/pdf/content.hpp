#pragma once

#include <array>

#include "compiler/output/pdf/census.hpp"
#include "compiler/output/pdf/fonts.hpp"
#include "core/geometry/units.hpp"

namespace mazepress {

inline constexpr double points_per_millimetre = 72 / inch;

/// The objects that hold what a Census found.
struct PdfResources {
    PdfFonts fonts;
    std::array<std::unordered_map<const Path*, PdfRef>, 3> paths{};  ///< For each PathUse.
    std::unordered_map<const Drawing*, PdfRef> groups{};
    std::unordered_map<const Image*, PdfRef> images{};
};

PdfResources write_resources(const Census& census, PdfObjects& objects, const Workers& workers);

struct PdfContent {
    std::string operators;
    std::string resources;  ///< The /Resources entry.
};

PdfContent pdf_content(const Page& page, const PdfResources& resources);

}  // namespace mazepress
