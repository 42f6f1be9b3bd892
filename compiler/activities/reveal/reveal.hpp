#pragma once

#include "compiler/activities/kind.hpp"
#include "core/outline/silhouette.hpp"

namespace mazepress {

/// A maze whose route, shaded in, is the picture. `name` is as the manifest has it. Letters can be read on a
/// coarser grid than a picture.
Kind reveal_puzzle(std::shared_ptr<const Silhouette> picture, std::string name, bool is_lettering);

/// One that hides a heart. It stands for the others until their pictures are known, and is their example.
const Kind& any_reveal_puzzle();

}  // namespace mazepress
