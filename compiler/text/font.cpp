#include "compiler/text/font.hpp"

#include <fmt/format.h>
#include <hb.h>

#include "compiler/diagnostics/diagnostics.hpp"

namespace mazepress {
namespace {

using Blob = Handle<hb_blob_t, hb_blob_destroy>;

Blob table_of(hb_font_t* font, const char* tag) {
    return Blob(hb_face_reference_table(hb_font_get_face(font), hb_tag_from_string(tag, 4)));
}

/// Of the OS/2 table's fsType bits, "restricted licence" on its own, or "bitmaps only".
bool forbids_embedding(hb_font_t* font) {
    const Blob table = table_of(font, "OS/2");
    unsigned size = 0;
    const char* bytes = hb_blob_get_data(table.get(), &size);
    return size >= 10 && ((bytes[9] & 0x0E) == 0x02 || (bytes[8] & 0x02) != 0);
}

Point in_ems(float x, float y) {
    return Point{x, -y} * (1 / units_per_em);
}

/// HarfBuzz closes each contour with a line of its own, and turns quadratic curves into cubic ones.
Handle<hb_draw_funcs_t, hb_draw_funcs_destroy> make_pen() {
    Handle<hb_draw_funcs_t, hb_draw_funcs_destroy> pen(hb_draw_funcs_create());
    hb_draw_funcs_set_move_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x, float y, void*) {
            static_cast<Path*>(path)->move_to(in_ems(x, y));
        },
        nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x, float y, void*) {
            static_cast<Path*>(path)->line_to(in_ems(x, y));
        },
        nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* path, hb_draw_state_t*, float x1, float y1, float x2, float y2, float x,
           float y,
           void*) { static_cast<Path*>(path)->curve_to(in_ems(x1, y1), in_ems(x2, y2), in_ems(x, y)); },
        nullptr, nullptr);
    return pen;
}

}  // namespace

void release_font(hb_font_t* font) {
    hb_font_destroy(font);
}

Font::Font(std::string path, std::string_view bytes, unsigned index, Weight weight)
    : path_(std::move(path)), weight_(weight) {
    const Blob file(hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY,
                                   nullptr, nullptr));
    const Handle<hb_face_t, hb_face_destroy> face(hb_face_create(file.get(), index));
    font_.reset(hb_font_create(face.get()));
    if (!has_table("glyf") && !has_table("CFF ")) {
        throw Problem({}, fmt::format("'{}' is not a font that a PDF can hold", path_),
                      "use a TrueType (.ttf) or static OpenType (.otf) file with outlines");
    }
    if (forbids_embedding(font_.get())) {
        throw Problem({}, fmt::format("the licence of the font '{}' forbids embedding it in a PDF", path_),
                      "choose another font");
    }
    hb_font_set_scale(font_.get(), static_cast<int>(units_per_em), static_cast<int>(units_per_em));
    const hb_variation_t variation{HB_TAG('w', 'g', 'h', 't'), static_cast<float>(static_cast<int>(weight))};
    if (has_table("fvar")) hb_font_set_variations(font_.get(), &variation, 1);
    hb_font_make_immutable(font_.get());
}

bool Font::covers(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font_.get(), character, &glyph) != 0;
}

bool Font::has_table(const char* tag) const {
    return hb_blob_get_length(table_of(font_.get(), tag).get()) > 0;
}

int Font::advance(std::uint32_t glyph) const {
    return hb_font_get_glyph_h_advance(font_.get(), glyph);
}

Box Font::ink(std::uint32_t glyph) const {
    hb_glyph_extents_t extents{};
    hb_font_get_glyph_extents(font_.get(), glyph, &extents);
    const Point corner{1.0 * extents.x_bearing, -1.0 * extents.y_bearing};
    return Placement{{}, 1 / units_per_em}(
        Box::spanning(corner, corner + Point{1.0 * extents.width, -1.0 * extents.height}));
}

Path Font::outline(std::uint32_t glyph) const {
    Path path;
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(font_.get(), glyph, make_pen().get(), &path);
#else
    hb_font_get_glyph_shape(font_.get(), glyph, make_pen().get(), &path);
#endif
    return path;
}

}  // namespace mazepress
