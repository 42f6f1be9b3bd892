#include "compiler/model/keys/flow_types.hpp"
#include "compiler/model/keys/key_rows.hpp"
#include "compiler/pipeline/1_read/keys/keys.hpp"

namespace mazepress {

std::vector<Key> flow_keys() {
    return {
        cycling_key(
            "artwork", &FlowSettings::subjects, subject_type(),
            {Control{.group = KeyGroup::maze,
                     .order = 7,
                     .label = "Artwork",
                     .initial = "none",
                     .help = "The maze is drawn through this picture, which keeps its face and details.",
                     .replaces = {"outline"}},
             "Draws the maze [through this picture](art.md#artworks), in place of an outline.",
             "`none`",
             R"("fox")",
             {"art", "portrait"},
             KeyRole::artwork}),
        cycling_key(
            "background", &FlowSettings::backgrounds, background_type(),
            {Control{.group = KeyGroup::maze,
                     .order = 8,
                     .label = "Maze round the artwork",
                     .when = Condition{"artwork"}},
             "Whether the maze [fills the page round an artwork](art.md#backgrounds), and in which texture.",
             "`yes`; `no` in a scene, or for a picture that has a background of its own", R"("rays")"}),
        cycling_key(
            "texture", &FlowSettings::textures, texturing_type(),
            {Control{.group = KeyGroup::maze,
                     .order = 9,
                     .label = "Texture",
                     .initial = "none",
                     .help = "How the passages flow, by themselves or within an outline or an artwork.",
                     .labels = {{"penrose", "Penrose tiles"}}},
             "[How the passages flow](art.md#textures), alone or within an outline or an artwork.",
             "`none`; `contours` in an artwork",
             R"("whirlpools")",
             {"flow", "tiling"},
             KeyRole::texture}),
        key("variant", &FlowSettings::variant, whole_type(1, most_variants),
            {Control{.group = KeyGroup::maze,
                     .order = folded + 10,
                     .label = "Variant of the texture",
                     .help = "Another number moves the waves or the whirlpools.",
                     .when = Condition{"texture"}},
             "Decides [how a texture lies](art.md#variants), such as where its whirlpools are.",
             "from the artwork's name, or else from the seed", "7"}),
    };
}

}  // namespace mazepress
