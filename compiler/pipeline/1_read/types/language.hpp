#pragma once

#include "compiler/pipeline/1_read/types/types.hpp"

namespace mazepress {

/// Reads one of templates/languages/.
Language read_language(const BuiltInFile& file, Inputs& inputs, Diagnostics& diagnostics);

Type<Language> language_type();

/// Wording for any of the labels.
Type<Words> words_type();

}  // namespace mazepress
