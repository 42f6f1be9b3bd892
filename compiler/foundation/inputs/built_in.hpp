#pragma once

#include <span>

#include "compiler/foundation/words/words.hpp"

// The files of templates/, compiled into the program.
namespace mazepress {

/// A folder of templates/, whose house styles are at its top, or a list from a package.
enum class Shelf {
    styles,
    languages,
    letters,
    outlines,
    pictures,
    printers,
    rosters,
    starters,
    themes,
    versions,
    rudest_words,  ///< A short list for each language, a word to a line.
    rude_words,    ///< A long one, with mild words and misspellings.
};

struct BuiltInFile {
    Shelf shelf;
    std::string_view name;  ///< Without its extension.
    std::string_view text;
};

/// Defined in a source file that the build generates.
std::span<const BuiltInFile> built_in_files();

Names built_in_names(Shelf shelf);

/// Null if there is none. The name is matched like a fixed word.
const BuiltInFile* find_built_in(Shelf shelf, std::string_view name);

}  // namespace mazepress
