#pragma once

#include "compiler/graphics/document/document.hpp"
#include "compiler/model/manifest/printer.hpp"
#include "compiler/readers/illustration/press_ink.hpp"

namespace mazepress {

/// Shrinks each picture that is finer, at the size where it stands, than any printer can show.
void limit_resolution(Document& document);

/// Without what the printer forbids, and with its pictures opaque and in those inks.
Document adapted_to(const Printer& printer, Inking inking, Document document);

}  // namespace mazepress
