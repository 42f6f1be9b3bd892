#pragma once

#include "compiler/pipeline/4_layout/layout.hpp"

namespace mazepress {

/// The pages that have the `chosen` mazes and their keys, unchanged, and the openings of their chapters if
/// those are wanted. Only those mazes keep a place. Blank pages keep leaves apart, or fill a booklet, as the
/// pack needs.
Layout excerpt_of(Layout whole, const std::vector<bool>& chosen, bool with_openings, const Pack& pack);

}  // namespace mazepress
