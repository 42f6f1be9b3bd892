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
    std::optional<double> spine;  ///< If the printer gives a formula.
    Size cover;                   ///< Back, spine and front, with bleed.
};

/// Reports each rule of the manifest's printer that the book breaks.
Preflight inspect(const Manifest& manifest, const Document& document, Diagnostics& diagnostics);

/// "0.125 in".
std::string inches(double millimetres);

}  // namespace mazepress
