#pragma once

#include <cstdint>

namespace mazepress {

/// A 64-bit digest of a run of numbers, the same on every platform. It tells mazes apart and is not secure.
class Digest {
public:
    void add(std::uint64_t number) {
        value_ = (value_ ^ number) * 0x9E3779B97F4A7C15U;
        value_ ^= value_ >> 32;
    }
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

}  // namespace mazepress
