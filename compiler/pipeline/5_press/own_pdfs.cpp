#include <fmt/format.h>

#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/5_press/preflight.hpp"

namespace mazepress {
namespace {

std::vector<Diagnostic> faults_of(const OwnPage& own, const Pack& pack) {
    const ForeignPdf& file = *own.pdf;
    const std::optional<Printer>& printer = *pack.printer;
    std::vector<Diagnostic> faults;
    const auto add = [&](Severity severity, const std::string& what, const char* hint) {
        faults.push_back({severity, own.at, fmt::format("'{}' {}", file.name, what), hint});
    };
    if (!file.unembedded_fonts.empty()) {
        constexpr std::size_t most_named = 5;
        Names names(file.unembedded_fonts.begin(), file.unembedded_fonts.end());
        std::ranges::replace(names, "", std::string_view("a font with no name"));
        names.resize(std::min(names.size(), most_named));
        add(printer ? Severity::error : Severity::warning,
            "has a font that is not embedded: " + listed(names, "and"),
            "export it again with all fonts embedded, as PDF/A does");
    }
    if (file.page_in_colour && pack.prints_black_only()) {
        add(Severity::warning,
            fmt::format("has colour on page {}, and this book is printed in black ink", *file.page_in_colour),
            "export it in grey, or use a colour 'stock'");
    }
    if (file.page_with_transparency && printer) {
        add(Severity::warning,
            fmt::format("has transparency on page {}, which {} does not take", *file.page_with_transparency,
                        printer->name),
            "flatten it, or export it as PDF/X-1a or PDF/A-1");
    }
    if (file.page_with_annotations) {
        add(Severity::warning,
            fmt::format("has comments or form fields on page {}, which are left out",
                        *file.page_with_annotations),
            "to keep them, print it to a new PDF");
    }
    if (file.has_hidden_layers)
        add(Severity::warning, "has hidden layers, which will show", "export it again without them");
    if (printer && printer->pdf_x && !file.suits_pdf_x) {
        add(Severity::note, "has RGB colours or a transparency group, so the book is not marked as PDF/X-1a",
            "to keep that mark, export it as PDF/X-1a");
    }
    return faults;
}

}  // namespace

std::vector<Preflight::Finding> inspect_own_pdfs(const Pack& pack, Diagnostics& diagnostics) {
    std::vector<Preflight::Finding> findings;
    std::set<const ForeignPdf*> seen;
    for (const OwnPage* own : pack.own_pages()) {
        if (!own->pdf || !seen.insert(own->pdf.get()).second) continue;
        const std::vector<Diagnostic> faults = faults_of(*own, pack);
        for (const Diagnostic& fault : faults) diagnostics.add(fault);
        findings.push_back({own->pdf->name, counted(own->pdf->pages.size(), "page"),
                            "check its margins, type and pictures yourself",
                            std::ranges::all_of(faults, [](const Diagnostic& fault) {
                                return fault.severity == Severity::note;
                            })});
    }
    return findings;
}

}  // namespace mazepress
