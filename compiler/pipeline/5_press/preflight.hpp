#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/graphics/document/document.hpp"
#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

/// A finished book, measured against its printer's rules.
struct Preflight {
    struct Finding {
        std::string subject;
        std::string found;
        std::string rule;
        bool is_met = true;
    };

    std::string printer;
    std::vector<Finding> findings;
    std::optional<double> spine;  ///< Its width in millimetres, if the printer gives a formula.
    Size cover;                   ///< Back, spine and front, with bleed. It is set only if `spine` is.
};

/// Measures the book and reports each rule that it breaks. The manifest must name a printer.
Preflight inspect(const Manifest& manifest, const Document& document, Diagnostics& diagnostics);

/// A length in inches, such as "0.125 in".
std::string inches(double millimetres);

}  // namespace mazepress
