#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/graphics/document/document.hpp"
#include "compiler/model/manifest/manifest.hpp"
#include "compiler/pipeline/4_layout/cover/panels.hpp"

// Checking that finished pages will print well. Nothing here changes them.
namespace mazepress {

/// A finished book, measured against its printer's rules.
struct Preflight {
    struct Finding {
        Message subject;
        Message found;
        Message rule{};
        bool is_met = true;
    };

    Message printer;
    std::vector<Finding> findings;
    std::optional<double> spine;  ///< Its width in millimetres, if the printer gives a formula.
    Size cover;                   ///< Back, spine and front, with bleed. It is set only if `spine` is.
};

/// Measures the book and reports each rule that it breaks. The manifest must name a printer.
Preflight inspect(const Manifest& manifest, const Document& document, Diagnostics& diagnostics);

/// Measures the cover, adds its findings to the book's preflight, and reports each rule that it breaks.
void inspect_cover(const Pack& pack, const CoverPanels& panels, const Document& cover, Preflight& preflight,
                   Diagnostics& diagnostics);

/// Reports what would go wrong in print with the PDFs among the pack's own pages. Returns a finding for each.
std::vector<Preflight::Finding> inspect_own_pdfs(const Pack& pack, Diagnostics& diagnostics);

/// True if the book has a user's own picture or PDF. Only such a book is worth writing to learn its size.
bool holds_users_files(const Pack& pack, const Document& book);

/// Checks what only the user's own pictures and PDFs can put past the printer's limits: the size of the
/// book's file, and the ink in CMYK pictures, which is never changed.
void inspect_users_files(const Pack& pack, std::size_t pdf_bytes, Preflight& preflight,
                         Diagnostics& diagnostics);

}  // namespace mazepress
