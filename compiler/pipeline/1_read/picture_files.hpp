#pragma once

#include "compiler/foundation/inputs/inputs.hpp"
#include "compiler/model/manifest/manifest.hpp"

namespace mazepress {

class FontLibrary;

/// Reads the files that the sheets and their themes show, and keeps only as many pixels as can be printed.
void load_picture_files(Manifest& manifest, Inputs& inputs, FontLibrary* fonts, Diagnostics& diagnostics);

}  // namespace mazepress
