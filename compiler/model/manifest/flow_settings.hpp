#pragma once

#include <memory>
#include <string>
#include <vector>

#include "compiler/model/manifest/cycle.hpp"
#include "compiler/readers/illustration/library_art.hpp"
#include "core/flow/texture.hpp"

// What makes a maze follow a picture or a texture.
namespace mazepress {

/// The least clear width of a flowing maze's passages, in millimetres, unless `min_cell` allows less.
inline constexpr double least_clear_way = 2.5;

inline constexpr int most_variants = 999;

/// The picture that `artwork` names. It is `none` if it has no name.
struct Subject {
    std::string name{};  ///< A library picture's, or a file's as it was written.
    const LibraryPicture* from_library = nullptr;
    std::shared_ptr<const Mosaic> from_file{};
    Setting<std::string> title{};  ///< A library picture's name, in the pack's language.

    explicit operator bool() const { return !name.empty(); }
    /// A library picture is reduced when this is first called.
    const Mosaic& mosaic() const { return from_library ? mosaic_of(*from_library) : *from_file; }
};

/// A value of `texture`. It is `none` if it has no parts.
struct Texturing {
    std::string name{};                   ///< As a manifest would write it.
    std::vector<const Texture*> parts{};  ///< A picture's colours take them in turn.
    bool is_shuffled = false;             ///< The maze's variant decides their order.

    explicit operator bool() const { return !parts.empty(); }
    static Texturing of(const Texture& texture) { return {std::string(texture.name), {&texture}}; }
};

/// A value of `background`.
struct Background {
    bool is_on = true;
    const Texture* texture = nullptr;  ///< Null for the usual one.
};

/// A sheet's mazes take each of these lists in turn, and so do the tellings of a story.
struct FlowSettings {
    Cycle<Subject> subjects{Subject{}};
    Cycle<Texturing> textures{Texturing{}};
    Cycle<Background> backgrounds{Background{}};
    Setting<int> variant{};

    bool flows_at(std::size_t turn) const { return *subjects[turn] || *textures[turn]; }
};

}  // namespace mazepress
