#include "compiler/graphics/text/truetype/overlaps.hpp"

#include <hb.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "compiler/foundation/platform/handle.hpp"
#include "compiler/graphics/text/truetype/glyph_records.hpp"
#include "compiler/graphics/text/truetype/outline_union.hpp"

namespace mazepress {
namespace {

using Tables = std::map<hb_tag_t, std::string>;
using FaceHandle = Handle<hb_face_t, hb_face_destroy>;
using BlobHandle = Handle<hb_blob_t, hb_blob_destroy>;

constexpr hb_tag_t glyf_tag = HB_TAG('g', 'l', 'y', 'f');
constexpr hb_tag_t head_tag = HB_TAG('h', 'e', 'a', 'd');
constexpr hb_tag_t loca_tag = HB_TAG('l', 'o', 'c', 'a');
constexpr hb_tag_t maxp_tag = HB_TAG('m', 'a', 'x', 'p');

constexpr std::size_t loca_format_in_head = 50;
constexpr std::size_t most_points_in_maxp = 6;
constexpr std::size_t most_contours_in_maxp = 8;

BlobHandle blob_over(const std::string& bytes) {
    return BlobHandle(hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()),
                                     HB_MEMORY_MODE_READONLY, nullptr, nullptr));
}

std::string contents_of(const BlobHandle& blob) {
    unsigned size = 0;
    const char* data = hb_blob_get_data(blob.get(), &size);
    return {data, size};
}

Tables tables_of(hb_face_t* face) {
    std::vector<hb_tag_t> tags(hb_face_get_table_tags(face, 0, nullptr, nullptr));
    auto count = static_cast<unsigned>(tags.size());
    hb_face_get_table_tags(face, 0, &count, tags.data());
    Tables tables;
    for (const hb_tag_t tag : tags) tables[tag] = contents_of(BlobHandle(hb_face_reference_table(face, tag)));
    return tables;
}

std::string file_of(const Tables& tables) {
    const FaceHandle builder(hb_face_builder_create());
    for (const auto& [tag, bytes] : tables)
        hb_face_builder_add_table(builder.get(), tag, blob_over(bytes).get());
    return contents_of(BlobHandle(hb_face_reference_blob(builder.get())));
}

/// Takes down what HarfBuzz draws, which has a composite's parts in their places.
struct Tracing {
    float shift = 0;
    GlyphOutline outline{};

    GlyphPoint point(float x, float y) const {
        // Nested components can be scaled without end, and Clipper throws if a number is too large.
        const auto in_parts = [](double units) {
            constexpr double furthest = 1 << 17;
            return std::llrint(std::fmin(std::fmax(units, -furthest), furthest) * parts_of_font_unit);
        };
        return {in_parts(x + shift), in_parts(y)};
    }
    void add(const hb_draw_state_t& pen, std::optional<GlyphPoint> control, GlyphPoint to) {
        outline.back().push_back({point(pen.current_x, pen.current_y), control, to});
    }
};

Handle<hb_draw_funcs_t, hb_draw_funcs_destroy> make_tracing_pen() {
    Handle<hb_draw_funcs_t, hb_draw_funcs_destroy> pen(hb_draw_funcs_create());
    hb_draw_funcs_set_move_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* data, hb_draw_state_t*, float, float, void*) {
            static_cast<Tracing*>(data)->outline.emplace_back();
        },
        nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* data, hb_draw_state_t* state, float x, float y, void*) {
            Tracing& tracing = *static_cast<Tracing*>(data);
            tracing.add(*state, std::nullopt, tracing.point(x, y));
        },
        nullptr, nullptr);
    hb_draw_funcs_set_quadratic_to_func(
        pen.get(),
        [](hb_draw_funcs_t*, void* data, hb_draw_state_t* state, float x1, float y1, float x, float y,
           void*) {
            Tracing& tracing = *static_cast<Tracing*>(data);
            tracing.add(*state, tracing.point(x1, y1), tracing.point(x, y));
        },
        nullptr, nullptr);
    return pen;
}

/// The outline where its record has it. A renderer moves it from there, to start at the glyph's side bearing.
GlyphOutline trace_glyph(hb_font_t* font, hb_draw_funcs_t* pen, std::uint32_t glyph,
                         std::string_view record) {
    hb_glyph_extents_t extents{};
    hb_font_get_glyph_extents(font, glyph, &extents);
    Tracing tracing{static_cast<float>(stated_left(record) - extents.x_bearing)};
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(font, glyph, pen, &tracing);
#else
    hb_font_get_glyph_shape(font, glyph, pen, &tracing);
#endif
    return std::move(tracing.outline);
}

/// A renderer sizes its buffers by the table `maxp`.
void make_room_for(const GlyphOutline& outline, std::string& maxp) {
    const auto raise = [&](std::size_t field, std::size_t count) {
        set_word(maxp, field, std::max<std::size_t>(word_at(maxp, field), count));
    };
    raise(most_points_in_maxp, count_stored_points(outline));
    raise(most_contours_in_maxp, outline.size());
}

}  // namespace

std::string without_overlaps(const std::string& file, const std::set<std::uint32_t>* only) {
    const FaceHandle face(hb_face_create(blob_over(file).get(), 0));
    const Handle<hb_font_t, hb_font_destroy> font(hb_font_create(face.get()));
    const auto pen = make_tracing_pen();
    Tables tables = tables_of(face.get());
    std::vector<std::string> records =
        split_records(tables[glyf_tag], tables[loca_tag],
                      word_at(tables[head_tag], loca_format_in_head) == 0 ? LocaFormat::short_offsets
                                                                          : LocaFormat::long_offsets);

    bool is_changed = false;
    for (std::uint32_t glyph = 0; glyph < records.size(); ++glyph) {
        if (only && !only->contains(glyph)) continue;
        std::string& record = records[glyph];
        is_changed |= clear_overlap_flags(record);
        const std::optional<GlyphOutline> outline =
            united(trace_glyph(font.get(), pen.get(), glyph, record), hb_face_get_upem(face.get()));
        std::optional<std::string> merged = outline ? record_of(*outline, record) : std::nullopt;
        if (!merged) continue;
        record = std::move(*merged);
        make_room_for(*outline, tables[maxp_tag]);
        is_changed = true;
    }
    if (!is_changed) return file;

    GlyphTables joined = join_records(records);
    tables[glyf_tag] = std::move(joined.glyf);
    tables[loca_tag] = std::move(joined.loca);
    set_word(tables[head_tag], loca_format_in_head, 1);
    return file_of(tables);
}

}  // namespace mazepress
