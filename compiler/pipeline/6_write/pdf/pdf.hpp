#pragma once

#include <ctime>
#include <optional>

#include "compiler/foundation/platform/workers.hpp"
#include "compiler/graphics/document/document.hpp"

namespace mazepress {

/// What a viewer does when it opens the file.
enum class OnOpening { show, print };

/// The same document and date always give the same bytes. Without a date the file has none, or 1970 where
/// PDF/X demands one.
std::string write_pdf(const Document& document, std::optional<std::time_t> date, const Workers& workers,
                      OnOpening opening = OnOpening::show);

/// Throws the Problem that write_pdf() would, at a small part of its cost.
void rehearse_pdf(const Document& document, const Workers& workers);

}  // namespace mazepress
