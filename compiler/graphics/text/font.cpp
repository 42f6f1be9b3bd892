#include "compiler/graphics/text/font.hpp"

#include <hb.h>

#include "compiler/foundation/diagnostics/diagnostics.hpp"

namespace mazepress {
namespace {

using Blob = Handle<hb_blob_t, hb_blob_destroy>;

std::uint64_t big_endian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
}

Blob table_of(hb_font_t* font, const char* tag) {
    return Blob(hb_face_reference_table(hb_font_get_face(font), hb_tag_from_string(tag, 4)));
}

/// What the font's licence allows: the field fsType of its OS/2 table, or 0 if it has none.
unsigned licence_bits(hb_font_t* font) {
    const Blob table = table_of(font, "OS/2");
    unsigned size = 0;
    const char* bytes = hb_blob_get_data(table.get(), &size);
    constexpr unsigned start = 8;
    return size < start + 2 ? 0 : static_cast<unsigned>(big_endian({bytes + start, 2}));
}

constexpr unsigned embedding_bits = 0x000E;
constexpr unsigned restricted_licence = 0x0002;  ///< It counts only if no other embedding bit is set.
constexpr unsigned no_subsetting = 0x0100;
constexpr unsigned bitmaps_only = 0x0200;

bool forbids_embedding(hb_font_t* font) {
    const unsigned bits = licence_bits(font);
    return (bits & embedding_bits) == restricted_licence || (bits & bitmaps_only) != 0;
}

/// True if a table that letters need runs past the end of the file. HarfBuzz would draw lost glyphs blank.
bool is_cut_off(std::string_view file, unsigned index) {
    const auto field = [&](std::uint64_t at, std::size_t size) {
        return at < file.size() ? file.substr(static_cast<std::size_t>(at), size) : "";
    };
    // After a header of 12 bytes, each table has four fields of 4: its tag, checksum, offset and length.
    const std::uint64_t directory =
        file.starts_with("ttcf") ? big_endian(field(12 + 4 * std::uint64_t{index}, 4)) : 0;
    for (std::uint64_t table = 0; table < big_endian(field(directory + 4, 2)); ++table) {
        const std::uint64_t record = directory + 12 + 16 * table;
        const bool is_needed =
            std::ranges::count(std::array{"CFF ", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp"},
                               field(record, 4)) > 0;
        if (is_needed && big_endian(field(record + 8, 4)) + big_endian(field(record + 12, 4)) > file.size())
            return true;
    }
    return false;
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

Font::Font(std::string path, std::string_view bytes, unsigned index, Weight weight,
           std::string_view stylistic_set)
    : path_(std::move(path)),
      weight_(weight),
      stylistic_set_(static_cast<std::uint32_t>(big_endian(stylistic_set))) {
    const Blob file(hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY,
                                   nullptr, nullptr));
    const Handle<hb_face_t, hb_face_destroy> face(hb_face_create(file.get(), index));
    font_.reset(hb_font_create(face.get()));
    if (is_cut_off(bytes, index)) throw Problem({}, "font-cut-off"_msg(path_));
    if (!has_table("glyf") && !has_table("CFF ")) throw Problem({}, "font-unfit"_msg(path_));
    if (forbids_embedding(font_.get())) throw Problem({}, "font-forbids-embedding"_msg(path_));
    hb_font_set_scale(font_.get(), static_cast<int>(units_per_em), static_cast<int>(units_per_em));
    const hb_variation_t variation{HB_TAG('w', 'g', 'h', 't'), static_cast<float>(static_cast<int>(weight))};
    if (has_table("fvar")) hb_font_set_variations(font_.get(), &variation, 1);
    hb_font_make_immutable(font_.get());
}

bool Font::allows_subsetting() const {
    return (licence_bits(font_.get()) & no_subsetting) == 0;
}

std::optional<std::uint32_t> Font::glyph_for(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font_.get(), character, &glyph) ? std::optional(glyph) : std::nullopt;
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
