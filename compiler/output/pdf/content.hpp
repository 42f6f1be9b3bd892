#pragma once

#include "compiler/output/pdf/fonts.hpp"

namespace mazepress {

inline constexpr double points_per_millimetre = 72 / 25.4;

/// The objects that hold what several pages share, by the address of the thing shared.
using PdfShared = std::unordered_map<const void*, PdfRef>;

struct PdfContent {
    std::string operators;
    std::string external_objects;  ///< The entries of the page's /XObject dictionary.
};

PdfContent pdf_content(const Page& page, const PdfFonts& fonts, const PdfShared& shared);

/// A form that strokes the path in whatever width and grey the page has set.
void set_pdf_form(PdfObjects& objects, PdfRef form, const Path& path);

}  // namespace mazepress
