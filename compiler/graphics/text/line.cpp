#include "compiler/graphics/text/line.hpp"

namespace mazepress {

Path outline_of(const Line& line) {
    Path path;
    int pen = 0;
    for (const Run* run : line.runs) {
        for (const Glyph& glyph : run->glyphs) {
            const Point origin =
                Point{1.0 * (pen + glyph.x_offset), -1.0 * glyph.y_offset} * (1 / units_per_em);
            path.append(run->font->outline(glyph.id), {origin});
            pen += glyph.advance;
        }
    }
    return path;
}

std::string text_of(const Line& line) {
    std::string text;
    std::size_t stretch_start = 0;
    for (const Run* run : line.runs) {
        for (const Glyph& glyph : run->glyphs) {
            text.insert(run->right_to_left ? stretch_start : text.size(), glyph.text);
        }
        if (!run->right_to_left) stretch_start = text.size();
    }
    return text;
}

}  // namespace mazepress
