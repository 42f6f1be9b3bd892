#pragma once

#include <string_view>

#include "compiler/model/manifest/programme.hpp"
#include "compiler/readers/yaml/value.hpp"

namespace mazepress {

/// Adds the pictures and emoji that a teacher's text names to `pictures`. What only looks like a picture
/// stays text, with a note. `at` is where the text was written, from which a file is found. True if it has a
/// picture in brackets.
bool gather_pictures(std::string_view text, Position at, const Value& value, NamedPictures& pictures);

}  // namespace mazepress
