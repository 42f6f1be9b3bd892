#pragma once

#include <string_view>

#include "core/arithmetic/random.hpp"

namespace mazepress {

namespace flow {
class Pen;
}

/// A way for passages to flow, or a pattern of tiles. The lanes of a flow are about one cell wide.
struct Texture {
    std::string_view name;
    void (*draw)(flow::Pen& pen, Random& random);
};

}  // namespace mazepress
