#pragma once

#include <span>

#include "compiler/words/words.hpp"

// The files of templates/, compiled into the program.
namespace mazepress {

struct BuiltInFile {
    std::string_view folder;  ///< Below templates/; empty for the house styles.
    std::string_view name;    ///< Without its extension.
    std::string_view text;
};

/// Defined in a source file that the build generates.
std::span<const BuiltInFile> built_in_files();

Names built_in_names(std::string_view folder);

/// Null if there is none. The name is matched like a fixed word.
const BuiltInFile* find_built_in(std::string_view folder, std::string_view name);

}  // namespace mazepress
