#include "compiler/pipeline/6_write/png/png.hpp"

#include "compiler/graphics/bitmaps/bitmap_file.hpp"
#include "compiler/graphics/easel/easel.hpp"

namespace mazepress {

std::string write_png(const Page& page, double pixels_per_millimetre, Backing backing) {
    const auto pixels = [&](double millimetres) {
        return std::max(1, static_cast<int>(std::lround(millimetres * pixels_per_millimetre)));
    };
    const Box paper = page.paper();
    Film film(PixelBox{0, 0, pixels(paper.width()), pixels(paper.height())});
    if (backing == Backing::paper) std::fill_n(film.bytes(), film.size() * sizeof(Pixel), 255);
    Easel easel(film, Transform{{pixels_per_millimetre, 0}, {0, pixels_per_millimetre}} *
                          Transform::moving(paper.top_left() * -1));
    for (const Inlay& inlay : page.inlays) paint(*inlay.stand_in, easel);
    paint(page.drawing, easel);
    easel.finish();
    return encode_png(std::move(film).developed(), pixels_per_millimetre);
}

}  // namespace mazepress
