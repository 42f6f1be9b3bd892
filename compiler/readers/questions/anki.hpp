#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/questions/written_question.hpp"

namespace mazepress {

/// True if it starts with the lines that Anki writes above its notes, such as "#separator:tab".
bool is_anki_export(const Source& source);

/// A question for each note, or for each gap in a cloze note. Reports each note that cannot be read.
WrittenQuestions read_anki_export(const Source& source, Diagnostics& diagnostics);

}  // namespace mazepress
