#pragma once

#include "compiler/foundation/diagnostics/source.hpp"

namespace mazepress {

/// A value and where it was written. It has no position while it is the built-in default.
template <class Value>
struct Setting {
    Value value{};
    Position at{};

    /// Two settings are equal if their values are, wherever they were written.
    bool operator==(const Setting& other) const { return value == other.value; }

    bool given() const { return static_cast<bool>(at); }
    const Value& operator*() const { return value; }
    const Value* operator->() const { return &value; }
};

}  // namespace mazepress
