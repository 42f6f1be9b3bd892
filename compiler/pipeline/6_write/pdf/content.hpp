#pragma once

#include <array>

#include "compiler/graphics/document/separation.hpp"
#include "compiler/pipeline/6_write/pdf/census.hpp"
#include "compiler/pipeline/6_write/pdf/fonts.hpp"
#include "compiler/pipeline/6_write/pdf/podofo.hpp"
#include "core/geometry/units.hpp"

namespace mazepress {

inline constexpr double points_per_millimetre = 72 / inch;

/// The objects that hold what a Census found.
struct PdfResources {
    PdfFonts fonts;
    std::array<std::unordered_map<const Path*, PdfRef>, 3> paths{};  ///< For each PathUse.
    std::unordered_map<const Drawing*, PdfRef> groups{};
    std::unordered_map<const Bitmap*, PdfRef> images{};
    std::unordered_map<const ForeignPdf*, std::vector<CopiedPage>> inlays{};
    std::optional<Separator> separator{};  ///< If colours are written as CMYK.
};

PdfResources write_resources(const Document& document, PdfObjects& objects, const Workers& workers);

struct PdfContent {
    std::string operators;
    std::string resources;  ///< The /Resources entry.
};

PdfContent pdf_content(const Page& page, const PdfResources& resources);

}  // namespace mazepress
