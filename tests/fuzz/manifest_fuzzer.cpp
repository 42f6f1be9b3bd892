#include <cstdint>
#include <cstdlib>

#include "compiler/manifest/read/reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazepress;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    // With no slash, however it is spelt, a manifest can name only what is in the fuzzer's own folder.
    if (bytes.find('/') != std::string_view::npos) return 0;
    for (const std::string_view escape : {"\\x", "\\u", "\\U"}) {
        if (bytes.find(escape) != std::string_view::npos) return 0;
    }
    Inputs inputs;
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
