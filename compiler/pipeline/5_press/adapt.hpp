#pragma once

#include "compiler/graphics/document/document.hpp"
#include "compiler/model/manifest/printer.hpp"
#include "compiler/readers/illustration/press_ink.hpp"

namespace mazepress {

/// Shrinks each picture that is finer, at the size where it stands, than any printer can show.
void limit_resolution(Document& document);

/// The document without the links and bookmarks that the printer forbids, and marked for a press. Its
/// pictures become opaque, and grey too if the ink is black only.
Document adapted_to(const Printer& printer, Inking inking, Document document);

}  // namespace mazepress
