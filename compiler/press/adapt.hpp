#pragma once

#include "compiler/document/document.hpp"
#include "compiler/manifest/printer.hpp"

namespace mazepress {

/// Shrinks each picture that is finer, at the size where it stands, than any printer can show.
void limit_resolution(Document& document);

/// Without what the printer forbids, and with its pictures in grey.
Document adapted_to(const Printer& printer, Document document);

}  // namespace mazepress
