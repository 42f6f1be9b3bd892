#pragma once

#include "compiler/diagnostics/diagnostics.hpp"
#include "compiler/illustration/illustration.hpp"
#include "compiler/inputs/inputs.hpp"

namespace mazepress {

enum class PictureUse { shown, outline };

/// A PNG, JPEG or SVG, whatever its name says. Reports what it cannot draw, and throws a Problem at
/// `named_at` if it cannot be read or is empty.
Illustration read_picture_file(const std::string& path, PictureUse use, Position named_at, Inputs& inputs,
                               Diagnostics& diagnostics);

}  // namespace mazepress
