#pragma once

#include <string_view>

namespace mazepress {

/// True if the bytes are a PDF as mazepress wrote it. They are not once another program has saved it, or has
/// added comments or a signature to it.
bool is_our_pdf(std::string_view bytes);

}  // namespace mazepress
