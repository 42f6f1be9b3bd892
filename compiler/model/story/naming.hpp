#pragma once

#include "compiler/model/manifest/look.hpp"
#include "compiler/readers/illustration/nouns.hpp"

namespace mazepress {

/// A character's file may be named as a person is, such as Rex.png. A thing's never is.
enum class Billing { character, thing };

/// What a page calls a picture. A user's file goes by its name, without numbers and words such as "clipart".
Noun noun_for(const PictureName& picture, Billing billing, std::string_view language);

}  // namespace mazepress
