#pragma once

#include <cstdlib>

#include "compiler/pipeline/1_read/reader.hpp"
#include "tests/support/memory_files.hpp"

namespace mazepress::testing {

/// Reads a manifest that names one file, and requires that each message points into its source.
inline void read_with_file(std::string_view manifest, const std::string& name, std::string bytes) {
    MemoryFiles store;
    store.files[name] = std::move(bytes);
    Inputs inputs(store);
    Diagnostics diagnostics;
    diagnostics.attempt([&] {
        read_manifest(&inputs.add_text(Source::Origin::file, "m.yaml", manifest), {}, inputs, diagnostics);
    });
    for (const Diagnostic& diagnostic : diagnostics.sorted()) {
        const Position at = diagnostic.at;
        if (!at || at.offset > at.source->text().size() || at.column() == 0) std::abort();
    }
}

}  // namespace mazepress::testing
