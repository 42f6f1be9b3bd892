#pragma once

#include "compiler/model/manifest/flow_settings.hpp"
#include "compiler/readers/types/type.hpp"

namespace mazepress {

Type<Subject> subject_type();
Type<Texturing> texturing_type();
Type<Background> background_type();

}  // namespace mazepress
