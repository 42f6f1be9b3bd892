#pragma once

#include "compiler/document/separation.hpp"
#include "compiler/output/pdf/objects.hpp"
#include "compiler/pictures/image.hpp"

namespace mazepress {

/// In grey if it has no colour, or else in CMYK if there is a separator, and with a soft mask only if it has
/// transparency.
PdfRef add_pdf_image(PdfObjects& objects, const Image& image, const std::optional<Separator>& separator);

}  // namespace mazepress
