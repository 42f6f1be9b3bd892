#pragma once

#include "compiler/model/manifest/look.hpp"

// A scene: a world for a maze to lie in. Where a member is a list, each page takes from it by its seed.
namespace mazepress {

using Scenery = std::vector<Setting<PictureName>>;

/// The pictures that a scene or a theme has for each part.
struct Troupe {
    Scenery heroes{};
    Scenery goals{};
    Scenery hazards{};    ///< One waits in a room, and the sentence warns of it.
    Scenery spots{};      ///< Small things to find in dead ends.
    Scenery landmarks{};  ///< They stand in the maze, between its passages.
    Scenery scenery{};    ///< Tall things that stand on the horizon.
    Scenery details{};    ///< Small things that stand on the ground.
    Scenery fliers{};
    Scenery swimmers{};  ///< They float on a river or a pond.

    /// This troupe, with the parts that it lacks taken from `other`.
    Troupe or_else(const Troupe& other) const;
};

struct TroupePart {
    std::string_view name;  ///< As a scene's file has it.
    Scenery Troupe::*pictures;
};

inline constexpr auto troupe_parts = std::to_array<TroupePart>({{"heroes", &Troupe::heroes},
                                                                {"goals", &Troupe::goals},
                                                                {"hazards", &Troupe::hazards},
                                                                {"spots", &Troupe::spots},
                                                                {"landmarks", &Troupe::landmarks},
                                                                {"scenery", &Troupe::scenery},
                                                                {"details", &Troupe::details},
                                                                {"fliers", &Troupe::fliers},
                                                                {"swimmers", &Troupe::swimmers}});

inline Troupe Troupe::or_else(const Troupe& other) const {
    Troupe both = *this;
    for (const TroupePart& part : troupe_parts) {
        if ((both.*part.pictures).empty()) both.*part.pictures = other.*part.pictures;
    }
    return both;
}

/// What stands at a puzzle's checkpoints.
struct Prize {
    Setting<PictureName> picture{};
    Setting<std::string> things{};  ///< As the rule names them: "all the acorns".
};

enum class Light { day, morning, sunset, night, rosy, frosty, underwater, space };
enum class Weather { clear, clouds, rain, snow, rainbow, leaves, hearts };
enum class Skyline {
    none,
    hills,
    mountains,
    peaks,
    volcanoes,
    woods,
    pines,
    jungle,
    city,
    sea,
    mesas,
    rocks,
    ramparts,
    clouds
};

/// The broad tones of a ground.
enum class Grain { plain, patches, strata, waves, planks };

/// The small marks that are scattered over a ground.
enum class Speck { pebbles, tufts, flowers, leaves, stars, craters, bubbles, cracks, ripples, gems, dots };

struct Ground {
    std::vector<Colour> colours{{0.66, 0.84, 0.45}};
    Grain grain = Grain::patches;
    std::vector<Speck> specks{};  ///< Every page has all of these.
    /// The colour of a surface along its top. With one, the ground is seen from the side, as if cut open.
    std::optional<Colour> turf{};
    std::optional<Colour> sea{};     ///< With this colour, the ground is an island.
    Colour water{0.36, 0.74, 0.93};  ///< Of a river or a pond.
};

/// What a wall, or the border of a passage, is made of.
enum class Finish { smooth, tufted, lumpy, leafy, stones, blocks, stripes, sleepers, studs };

/// The pale marks along the middle of a passage.
enum class Tread { none, dashes, ripples, sleepers };

struct Material {
    PassageStyle style = PassageStyle::roads;
    Finish finish = Finish::smooth;
    Tread tread = Tread::none;
    Colour floor{0.98, 0.92, 0.78};
    std::vector<Colour> bodies{};    ///< Of the walls, or of a passage's border. Empty for no border.
    std::optional<Colour> accent{};  ///< Of stripes, studs and flowers.
    std::optional<Colour> edge{};    ///< Of the line beside the floor.
};

struct Scene {
    std::string name{};  ///< A built-in's, or a file's as it was written.
    std::string like{};  ///< The built-in scene whose words it has, unless it has its own. It may be empty.
    Lie lie{};
    std::vector<Light> lights{Light::day};
    std::vector<Weather> weathers{Weather::clouds};
    std::vector<Skyline> skylines{Skyline::hills};
    Ground ground{};
    Material material{};
    Troupe troupe{};
    Prize prize{};
    std::string theme_name{};  ///< Of the theme that has lent it a cast, if one has.
    // A user's words, in the pack's language. Those of built-in scenes and themes are in templates/tales/.
    std::string place{};  ///< Where it is, to end a title: "in the jungle".
    std::vector<std::string> titles{};
    std::vector<std::string> theme_titles{};
};

/// The scenes that a sheet's mazes take.
struct Scenes {
    std::vector<std::shared_ptr<const Scene>> all{};
    bool are_shuffled = false;  ///< They are a theme's, so each round of them is in a new order.
};

/// What the key `scene` says.
struct SceneRequest {
    bool is_on = false;
    std::vector<std::shared_ptr<const Scene>> named{};  ///< Empty for the theme's own.
};

}  // namespace mazepress
