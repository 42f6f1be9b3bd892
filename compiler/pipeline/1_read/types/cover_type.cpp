#include "compiler/pipeline/1_read/types/types.hpp"

namespace mazepress {
namespace {

Type<double> spine_type() {
    return length_type(0, 100);
}

std::optional<CoverSettings> read_cover(const Value& value) {
    CoverSettings cover{value.key_at};
    if (!value.is_map()) {
        if (has_part(value.node.text, "."))
            value.refuse("a-cover-setting"_msg, "write-cover-picture"_msg(value.node.text));
        return value.flag() ? std::optional(cover) : std::nullopt;
    }
    const auto read_background = [&](const Value& background) {
        const std::string& typed = background.node.text;
        if (has_part(typed, ".") && !has_part(typed, "(")) {
            cover.backdrop = {{background.path()}, background.at()};
        } else {
            cover.background = colour_type().read(background);
        }
    };
    value.read_fields({field("blurb", cover.blurb, text_type()),
                       field("picture", cover.picture, image_type()),
                       {"background", read_background},
                       field("spine", cover.spine, spine_type())});
    return cover;
}

}  // namespace

Type<std::optional<CoverSettings>> cover_type() {
    const auto input = [] {
        return Input{.widget = Widget::switched_fields,
                     .fields = {{"blurb", "Text on the back", Widget::paragraphs},
                                {.name = "picture",
                                 .label = "Picture for the cover",
                                 .whole = [] { return image_type().form.input(); }},
                                {"background", "Colour of the cover", Widget::colour},
                                {"spine", "Width of the spine", Widget::text, "0.25in"}}};
    };
    return {{"a flag, or [`{blurb, picture, background, spine}`](covers.md)",
             schema::any_of({flag_type().form.schema, schema::map_of({{"blurb", schema::text()},
                                                                      {"picture", schema::text()},
                                                                      {"background", schema::text()},
                                                                      {"spine", spine_type().form.schema}})}),
             input},
            read_cover};
}

}  // namespace mazepress
