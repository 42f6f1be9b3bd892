#pragma once

#include <ctime>
#include <optional>
#include <string_view>

#include "compiler/foundation/platform/workers.hpp"
#include "compiler/graphics/document/document.hpp"

namespace mazepress {

/// What a viewer does when it opens the file.
enum class OnOpening { show, print };

/// The document as a PDF file. One document and date always give the same bytes. Without a date the file has
/// none, or 1970 where PDF/X demands one. Throws a Problem if a font or an inlaid PDF is damaged.
std::string write_pdf(const Document& document, std::optional<std::time_t> date, const Workers& workers,
                      OnOpening opening = OnOpening::show);

/// Throws the Problem that write_pdf() would, at a small part of its cost.
void rehearse_pdf(const Document& document, const Workers& workers);

/// True if the bytes are a PDF as mazepress wrote it. They are not once another program has saved it, or has
/// added comments or a signature to it.
bool is_our_pdf(std::string_view bytes);

}  // namespace mazepress
