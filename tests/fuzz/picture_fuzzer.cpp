#include <cstdint>

#include "compiler/graphics/bitmaps/bitmap_file.hpp"
#include "compiler/pipeline/6_write/svg/svg.hpp"
#include "compiler/readers/illustration/picture_file.hpp"
#include "compiler/readers/mosaic/reduction.hpp"
#include "compiler/readers/svg/artwork/pixels.hpp"
#include "core/flow/flowing_grid.hpp"
#include "core/textures/textures.hpp"
#include "tests/support/memory_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazepress;
    testing::MemoryFiles store;
    store.files["fuzzed"].assign(data, data + size);
    Inputs inputs(store);
    Diagnostics diagnostics;
    diagnostics.attempt([&] {
        const PictureUse use = size % 2 == 0 ? PictureUse::outline : PictureUse::shown;
        const Illustration picture =
            read_picture_file({.name = "fuzzed", .use = use, .most_pixels = 50}, inputs, diagnostics);
        if (!picture.drawing) return;
        write_svg({{1, 1}, *picture.drawing}, std::nullopt);
        if (size % 16 != 0) return;
        const std::optional<Image> image = pixels_of(*picture.drawing, picture.bounds, mosaic_pixels);
        const auto reduced = image ? mosaic_of(*image) : Unfitness::too_busy;
        if (const Mosaic* mosaic = std::get_if<Mosaic>(&reduced))
            flowing_grid({{14, 14}, false, mosaic, {&textures::contours}, &textures::waves});
    });
    diagnostics.attempt([&] {
        if (const std::optional<Bitmap> bitmap = read_bitmap(store.files["fuzzed"], "fuzzed", {}))
            pixels_in(flattened_to_grey(shrunk(*bitmap, 9)));
    });
    return 0;
}
