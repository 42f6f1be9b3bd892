#pragma once

#include <memory>

namespace mazepress {

template <auto Release>
struct Releaser {
    template <class Object>
    void operator()(Object* object) const {
        Release(object);
    }
};

/// Owns an object of a C library, and gives it back through `Release`.
template <class Object, auto Release>
using Handle = std::unique_ptr<Object, Releaser<Release>>;

}  // namespace mazepress
