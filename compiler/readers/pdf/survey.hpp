#pragma once

#include "compiler/graphics/document/foreign_pdf.hpp"

namespace mazepress {

/// Reads a user's PDF for its pages' sizes and for what a printer would want to know of it. Throws a Problem,
/// with no position, if the file is damaged, encrypted or past a limit.
ForeignPdf survey_pdf(std::string name, std::string bytes);

}  // namespace mazepress
