#pragma once

#include "compiler/model/manifest/cycle.hpp"
#include "compiler/model/manifest/look.hpp"
#include "compiler/model/manifest/maze_settings.hpp"
#include "core/art/artwork.hpp"

namespace mazepress {

using Scenery = std::vector<Setting<PictureName>>;

/// One story of a theme. Whatever it leaves out is as on a page with no theme.
struct Story {
    Setting<PictureName> hero{};
    Setting<PictureName> goal{};
    Setting<std::string> title{};        ///< The titles and the sentence are in the pack's language.
    Setting<std::string> plain_title{};  ///< For a maze that does not have its outline or shape.
    Setting<std::string> sentence{};
    Cycle<Outline> outlines{Outline{}};  ///< Each telling of the story takes the next outline.
    const Shape* shape = nullptr;
    PassageStyle passages = PassageStyle::lines;
    std::optional<Scenery> scenery{};  ///< If it is set, it replaces the theme's.
};

/// What stands at a puzzle's checkpoints.
struct Prize {
    Setting<PictureName> picture{};
    Setting<std::string> things{};  ///< As the rule names them: "all the acorns".
};

enum class Frame { none, line, dots };

struct Theme {
    std::string name;              ///< A built-in's, or a file's as it was written.
    std::vector<Story> stories{};  ///< Never empty.
    Scenery scenery{};
    Prize prize{};
    Palette colours{};
    std::optional<Colour> cover{};  ///< The ground of a book's cover.
    Frame frame = Frame::none;
    Setting<FontChoice> heading_font{};
    double cell = 11;  ///< In millimetres, for a maze that nothing else sizes and has a page to itself.
    bool has_heroes = false;
};

}  // namespace mazepress
