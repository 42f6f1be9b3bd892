#pragma once

#include "compiler/document/document.hpp"
#include "compiler/manifest/printer.hpp"

namespace mazepress {

/// Without what the printer forbids, and with its pictures in grey.
Document adapted_to(const Printer& printer, Document document);

}  // namespace mazepress
