#include <cstdint>

#include "compiler/illustration/picture_file.hpp"
#include "compiler/illustration/pixels.hpp"
#include "compiler/output/svg/svg.hpp"
#include "tests/support/memory_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazepress;
    testing::MemoryFiles store;
    store.files["fuzzed"].assign(data, data + size);
    Inputs inputs(store);
    Diagnostics diagnostics;
    diagnostics.attempt([&] {
        const Illustration picture =
            read_picture_file("fuzzed", PictureUse::outline, {}, inputs, diagnostics);
        if (!picture.drawing) return;
        write_svg({{1, 1}, *picture.drawing}, std::nullopt);
        if (size % 16 == 0) pixels_of(picture);
    });
    return 0;
}
