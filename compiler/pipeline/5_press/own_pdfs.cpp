#include "compiler/foundation/words/words.hpp"
#include "compiler/pipeline/5_press/preflight.hpp"

namespace mazepress {
namespace {

std::vector<Diagnostic> faults_of(const OwnPage& own, const Pack& pack) {
    const ForeignPdf& file = *own.pdf;
    const std::optional<Printer>& printer = *pack.printer;
    std::vector<Diagnostic> faults;
    const auto add = [&](Severity severity, const Message& fault) {
        faults.push_back({severity, own.at, fault});
    };
    if (!file.unembedded_fonts.empty()) {
        constexpr std::size_t most_named = 5;
        std::vector<Message> fonts;
        for (const std::string& font : file.unembedded_fonts | std::views::take(most_named))
            fonts.push_back("pdf-font"_msg(font));
        add(printer ? Severity::error : Severity::warning, "pdf-font-not-embedded"_msg(file.name, fonts));
    }
    if (file.page_in_colour && pack.prints_black_only())
        add(Severity::warning, "pdf-has-colour"_msg(file.name, file.page_in_colour));
    if (file.page_with_transparency && printer)
        add(Severity::warning,
            "pdf-has-transparency"_msg(file.name, file.page_with_transparency, printer->name));
    if (file.page_with_annotations)
        add(Severity::warning, "pdf-has-annotations"_msg(file.name, file.page_with_annotations));
    if (file.has_hidden_layers) add(Severity::warning, "pdf-has-hidden-layers"_msg(file.name));
    if (printer && printer->pdf_x && !file.suits_pdf_x)
        add(Severity::note, "pdf-is-not-pdf-x"_msg(file.name));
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
        findings.push_back({"as-typed"_msg(own->pdf->name), "counted-pages"_msg(own->pdf->pages.size()),
                            "check-it-yourself"_msg, std::ranges::all_of(faults, [](const Diagnostic& fault) {
                                return fault.severity == Severity::note;
                            })});
    }
    return findings;
}

}  // namespace mazepress
