#pragma once

#include "compiler/model/manifest/manifest.hpp"
#include "compiler/readers/types/type.hpp"
#include "core/outline/silhouette.hpp"

namespace mazepress {

/// A built-in outline, a picture of the library or in a file, or letters.
Type<Outline> outline_type();

/// A picture of the library, the name of a picture's file, or `none`.
Type<PictureName> image_type();

/// The shape of the picture in the file that the value names. What is taken for ink is frozen.
Silhouette read_silhouette(const Value& value);

}  // namespace mazepress
