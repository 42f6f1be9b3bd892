#pragma once

#include "compiler/output/pdf/objects.hpp"
#include "compiler/pictures/image.hpp"

namespace mazepress {

/// In grey if it has no colour, and with a soft mask only if it has transparency.
PdfRef add_pdf_image(PdfObjects& objects, const Image& image);

}  // namespace mazepress
