#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

/// One of the built-in pictures. Names and line art can decide a maze, so they are frozen: see
/// docs/recipe.md.
struct LibraryPicture {
    std::string_view name;  ///< In English, with hyphens.
    std::string_view emoji;
    std::string_view group;
    std::size_t row;
};

using LibraryPictures = std::vector<const LibraryPicture*>;

/// In the order of their names.
std::span<const LibraryPicture> library_pictures();

std::string_view name_in(std::string_view language, const LibraryPicture& picture);

/// What a child calls it in a sentence. In any language but English, that is its name.
std::string noun_in(std::string_view language, const LibraryPicture& picture);

/// The picture with this emoji or English name, or null.
const LibraryPicture* picture_called(std::string_view typed);

/// The picture with this name in the language, or null.
const LibraryPicture* picture_called(std::string_view typed, std::string_view language);

/// Those that have it as a keyword and at the end of their name: in the language or, if there are none, in
/// English.
LibraryPictures pictures_tagged(std::string_view typed, std::string_view language);

/// Those whose emoji, group, name or keywords match, the likeliest first. All of them for no word.
LibraryPictures search_pictures(std::string_view typed, std::string_view language);

/// "did you mean 'rabbit'?", or nothing.
std::string picture_suggestion(std::string_view typed, std::string_view language);

}  // namespace mazepress
