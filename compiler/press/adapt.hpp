#pragma once

#include "compiler/document/document.hpp"
#include "compiler/illustration/press_ink.hpp"
#include "compiler/manifest/printer.hpp"

namespace mazepress {

/// Shrinks each picture that is finer, at the size where it stands, than any printer can show.
void limit_resolution(Document& document);

/// Without what the printer forbids, and with its pictures opaque and in those inks.
Document adapted_to(const Printer& printer, Inking inking, Document document);

}  // namespace mazepress
