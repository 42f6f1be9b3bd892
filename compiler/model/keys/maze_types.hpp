#pragma once

#include "compiler/model/manifest/manifest.hpp"
#include "compiler/readers/types/type.hpp"

// The kinds of value that decide a maze, in a manifest or in a lock.
namespace mazepress {

Type<std::string> seed_type();
Type<const Shape*> shape_type();
Type<GridSize> grid_type();
/// A number outside the range is brought inside it, with a warning.
Type<int> cell_count_type(int most);
Type<Share> share_type();
Type<Entrance> entrance_type();
Type<Ramp> ramp_type();
Type<Reroll> reroll_type();

}  // namespace mazepress
