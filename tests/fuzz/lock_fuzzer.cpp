#include <cstdint>

#include "compiler/model/lock/lock_file.hpp"
#include "tests/support/memory_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazepress;
    testing::MemoryFiles store;
    Inputs inputs(store);
    const Source& manifest = inputs.add_text(Source::Origin::file, "m.yaml", "");
    std::optional<Lock> lock;
    Diagnostics().attempt([&] {
        // Without its check, a changed lock would be turned away before its fields were read.
        const std::string text(
            inputs.add_text(Source::Origin::file, "body", {reinterpret_cast<const char*>(data), size})
                .text());
        store.files["m.lock"] = size % 8 == 0 ? text : with_check(text, "m.lock");
        lock = read_lock(manifest, inputs);
    });
    if (lock) Diagnostics().attempt([&] { lock_text(*lock, "m.lock"); });
    return 0;
}
