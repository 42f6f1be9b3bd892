#pragma once

#include "compiler/graphics/document/document.hpp"
#include "compiler/model/plan/typefaces.hpp"

namespace mazepress {

/// Lays out the pictures with their names, on the first sheet's paper and in its colours.
Document lay_out_catalogue(const Manifest& manifest, const LibraryPictures& pictures, Typefaces& typefaces,
                           Diagnostics& diagnostics);

}  // namespace mazepress
