#pragma once

#include <span>

#include "compiler/foundation/diagnostics/message.hpp"
#include "compiler/readers/illustration/illustration.hpp"

namespace mazepress {

/// A built-in picture. Names and line art can decide a maze, so they are frozen: see docs/recipe.md.
struct LibraryPicture {
    std::string_view name;   ///< In English, with hyphens.
    std::string_view emoji;  ///< Empty for a picture that is only a drawing of ours.
    std::string_view group;
    std::size_t row;  ///< Its index in library_pictures().
    /// The way that our own drawing of it faces. None if it is shown as the emoji.
    std::optional<Facing> drawn;
};

using LibraryPictures = std::vector<const LibraryPicture*>;

/// Every built-in picture, in the order of their names.
std::span<const LibraryPicture> library_pictures();

/// The picture's name in a language, which must be the code of one that mazepress has.
std::string_view name_in(std::string_view language, const LibraryPicture& picture);

/// What a child calls the picture in a sentence. In any language but English, that is its name.
std::string noun_in(std::string_view language, const LibraryPicture& picture);

/// The English word that the picture stands for in phonics, such as "lock", or else its noun.
std::string usual_word_for(const LibraryPicture& picture);

/// The picture with this emoji or English name, or null.
const LibraryPicture* picture_called(std::string_view typed);

/// The picture with this name in the language, or null.
const LibraryPicture* picture_called(std::string_view typed, std::string_view language);

/// The emoji that have `typed` both as a keyword and at the end of their name. If there are none in the
/// language, English is tried.
LibraryPictures pictures_tagged(std::string_view typed, std::string_view language);

/// The pictures whose emoji, group, name or keywords match, the likeliest first. A blank search gives all.
LibraryPictures search_pictures(std::string_view typed, std::string_view language);

/// A hint such as "did you mean 'rabbit'?". Empty if no picture comes close.
Message picture_suggestion(std::string_view typed, std::string_view language);

}  // namespace mazepress
