#pragma once

#include <map>

#include "compiler/model/manifest/cycle.hpp"
#include "compiler/model/manifest/look.hpp"
#include "compiler/model/manifest/maze_settings.hpp"
#include "compiler/model/manifest/scene.hpp"
#include "core/art/artwork.hpp"

namespace mazepress {

/// One story of a theme. Whatever it leaves out is as on a page with no theme.
struct Story {
    Setting<PictureName> hero{};
    Setting<PictureName> goal{};
    Setting<std::string> title{};        ///< The titles and the sentence are in the pack's language.
    Setting<std::string> plain_title{};  ///< For a maze that does not have its outline or shape.
    Setting<std::string> sentence{};
    Cycle<Outline> outlines{Outline{}};  ///< Each telling of the story takes the next outline.
    FlowSettings flow{};                 ///< Each telling takes the next of these too.
    const Shape* shape = nullptr;
    PassageStyle passages = PassageStyle::lines;
    std::optional<Scenery> scenery{};  ///< If it is set, it replaces the theme's.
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

    // For pages that have scenes:
    Troupe cast{};
    bool borrows_heroes =
        false;  ///< Its cast is only that of its stories, so a scene adds heroes of its own.
    std::vector<std::shared_ptr<const Scene>> scenes{};  ///< Empty if the usual ones will do.
    std::vector<std::string> titles{};                   ///< A built-in theme's are in templates/tales/.

    std::vector<std::shared_ptr<const Theme>> mixed{};  ///< The themes that it is made of, if it is a list.
    std::map<std::string, Illustration> bitmaps{};      ///< A folder's pictures of pixels, by their files.
};

}  // namespace mazepress
