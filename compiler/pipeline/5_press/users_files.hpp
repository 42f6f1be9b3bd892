#pragma once

#include "compiler/pipeline/5_press/preflight.hpp"

namespace mazepress {

/// True if the book has a user's own picture or PDF. Only such a book is worth writing to learn its size.
bool holds_users_files(const Pack& pack, const Document& book);

/// Checks what only the user's own pictures and PDFs can put past the printer's limits: the size of the
/// book's file, and the ink in CMYK pictures, which is never changed.
void inspect_users_files(const Pack& pack, std::size_t pdf_bytes, Preflight& preflight,
                         Diagnostics& diagnostics);

}  // namespace mazepress
