#pragma once

#include "compiler/graphics/bitmaps/bitmap.hpp"
#include "compiler/graphics/document/separation.hpp"
#include "compiler/pipeline/6_write/pdf/objects.hpp"

namespace mazepress {

/// As it is stored, but that an RGB picture becomes CMYK if there is a separator.
PdfRef add_pdf_image(PdfObjects& objects, const Bitmap& image, const std::optional<Separator>& separator);

}  // namespace mazepress
