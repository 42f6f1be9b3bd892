#pragma once

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/document/document.hpp"
#include "compiler/manifest/manifest.hpp"

namespace mazepress {

/// A finished book, measured against its printer's rules.
struct Preflight {
    struct Finding {
        std::string subject;
        std::string found;
        std::string rule;
    };

    std::string printer;
    std::vector<Finding> findings;
    std::optional<double> spine;  ///< If the printer gives a formula.
    Size cover;                   ///< Back, spine and front, with bleed.
};

/// Reports each rule that the book breaks, and takes out of the document what the printer forbids.
Preflight prepare_for_printer(const Manifest& manifest, Document& document, Diagnostics& diagnostics);

}  // namespace mazepress
