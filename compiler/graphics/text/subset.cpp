#include <freetype/ftcid.h>
#include <hb-ot.h>
#include <hb-subset.h>

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/graphics/text/font.hpp"
#include "compiler/graphics/text/truetype/overlaps.hpp"

namespace mazepress {
namespace {

std::string bytes_of(hb_blob_t* owned) {
    const Handle<hb_blob_t, hb_blob_destroy> blob(owned);
    unsigned size = 0;
    const char* data = hb_blob_get_data(blob.get(), &size);
    return {data, size};
}

std::string postscript_name(hb_face_t* face) {
    std::string name(64, '\0');
    auto size = static_cast<unsigned>(name.size());
    hb_ot_name_get_utf8(face, HB_OT_NAME_ID_POSTSCRIPT_NAME, HB_LANGUAGE_INVALID, &size, name.data());
    std::erase_if(name, [](char letter) {
        return !(letter >= 'a' && letter <= 'z') && !(letter >= 'A' && letter <= 'Z') &&
               !(letter >= '0' && letter <= '9') && letter != '-';
    });
    return name.empty() ? "Font" : name;
}

/// A PDF has no variable fonts, so the subset is the one instance that was measured.
void pin_variations(hb_subset_input_t* input, const Font& font) {
    hb_face_t* face = hb_font_get_face(font.harfbuzz());
    unsigned count = hb_ot_var_get_axis_count(face);
    std::vector<hb_ot_var_axis_info_t> axes(count);
    hb_ot_var_get_axis_infos(face, 0, &count, axes.data());
    for (const hb_ot_var_axis_info_t& axis : axes) {
        const bool is_weight = axis.tag == HB_OT_TAG_VAR_AXIS_WEIGHT;
        hb_subset_input_pin_axis_location(
            input, face, axis.tag,
            is_weight ? static_cast<float>(static_cast<int>(font.weight())) : axis.default_value);
    }
}

/// A CID-keyed CFF font selects its glyphs by CID. Every other font selects them by number.
void recode_by_cid(Subset& subset) {
    FT_Library opened_library = nullptr;
    FT_Face opened_face = nullptr;
    FT_Init_FreeType(&opened_library);
    const Handle<FT_LibraryRec_, FT_Done_FreeType> library(opened_library);
    FT_New_Memory_Face(opened_library, reinterpret_cast<const FT_Byte*>(subset.program.data()),
                       static_cast<FT_Long>(subset.program.size()), 0, &opened_face);
    for (auto& entry : subset.codes) {
        if (FT_UInt cid = 0; FT_Get_CID_From_Glyph_Index(opened_face, entry.second, &cid) == 0) {
            entry.second = static_cast<std::uint16_t>(cid);
        }
    }
}

using OwnedFace = Handle<hb_face_t, hb_face_destroy>;

/// Copies every table unchanged into a file of its own, as the face may be one of a collection.
OwnedFace whole_copy(hb_face_t* face) {
    OwnedFace copy(hb_face_builder_create());
    std::vector<hb_tag_t> tags(hb_face_get_table_tags(face, 0, nullptr, nullptr));
    auto count = static_cast<unsigned>(tags.size());
    hb_face_get_table_tags(face, 0, &count, tags.data());
    for (const hb_tag_t tag : tags) {
        const Handle<hb_blob_t, hb_blob_destroy> table(hb_face_reference_table(face, tag));
        hb_face_builder_add_table(copy.get(), tag, table.get());
    }
    return copy;
}

/// Cuts the font down to the glyphs in `codes`, and sets each one's code to its new number.
OwnedFace cut_down(const Font& font, std::map<std::uint32_t, std::uint16_t>& codes) {
    hb_face_t* face = hb_font_get_face(font.harfbuzz());
    const Handle<hb_subset_input_t, hb_subset_input_destroy> input(hb_subset_input_create_or_fail());
    hb_set_t* kept = hb_subset_input_glyph_set(input.get());
    for (const auto& entry : codes) hb_set_add(kept, entry.first);
    if (!font.allows_subsetting()) hb_set_add_range(kept, 0, hb_face_get_glyph_count(face) - 1);
    // The text is shaped already, so the tables that do shaping are dead weight.
    for (const char* tag : {"GSUB", "GPOS", "GDEF", "MATH", "COLR", "CPAL"}) {
        hb_set_add(hb_subset_input_set(input.get(), HB_SUBSET_SETS_DROP_TABLE_TAG),
                   hb_tag_from_string(tag, 4));
    }
    hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NO_HINTING);
    pin_variations(input.get(), font);

    const Handle<hb_subset_plan_t, hb_subset_plan_destroy> plan(
        hb_subset_plan_create_or_fail(face, input.get()));
    OwnedFace result(plan ? hb_subset_plan_execute_or_fail(plan.get()) : nullptr);
    if (!result) throw Problem({}, "font-damaged"_msg(font.path()));

    for (auto& [glyph, code] : codes)
        code = static_cast<std::uint16_t>(
            hb_map_get(hb_subset_plan_old_to_new_glyph_mapping(plan.get()), glyph));
    return result;
}

}  // namespace

Subset make_subset(const Font& font, const std::set<std::uint32_t>& glyphs, Overlaps overlaps) {
    hb_face_t* face = hb_font_get_face(font.harfbuzz());
    Subset subset;
    for (const std::uint32_t glyph : glyphs) subset.codes[glyph] = static_cast<std::uint16_t>(glyph);
    // A variable font has to be cut down to one instance, but it then keeps every glyph.
    const OwnedFace result =
        font.allows_subsetting() || font.has_table("fvar") ? cut_down(font, subset.codes) : whole_copy(face);
    subset.is_cff = !font.has_table("glyf");
    subset.name = postscript_name(face);
    subset.program =
        bytes_of(subset.is_cff ? hb_face_reference_table(result.get(), HB_TAG('C', 'F', 'F', ' '))
                               : hb_face_reference_blob(result.get()));
    if (subset.is_cff) {
        recode_by_cid(subset);
    } else if (overlaps == Overlaps::merged) {
        // A whole font keeps its glyphs' numbers, and may have thousands that are never printed.
        subset.program = without_overlaps(subset.program, font.allows_subsetting() ? nullptr : &glyphs);
    }
    return subset;
}

}  // namespace mazepress
