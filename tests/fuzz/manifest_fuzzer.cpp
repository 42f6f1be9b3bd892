#include <cstdint>
#include <cstdlib>

#include "compiler/manifest/read/reader.hpp"
#include "tests/support/memory_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazepress;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const testing::MemoryFiles none;
    Inputs inputs(none);
    Diagnostics diagnostics;
    diagnostics.attempt([&] {
        read_manifest(&inputs.add_text(Source::Origin::file, "m.yaml", bytes), {}, inputs, diagnostics);
    });
    for (const Diagnostic& diagnostic : diagnostics.sorted()) {
        const Position at = diagnostic.at;
        if (!at || at.offset > at.source->text().size() || at.column() == 0) std::abort();
    }
    return 0;
}
