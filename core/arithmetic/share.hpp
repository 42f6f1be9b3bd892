#pragma once

#include <cstddef>
#include <cstdint>

namespace mazepress {

/// A share of a whole, in hundredths of a percent so that rounding is the same everywhere.
struct Share {
    static constexpr std::size_t whole = 10000;
    std::size_t parts = 0;

    static constexpr Share percent(std::size_t percent) { return {percent * 100}; }
    double as_percent() const { return static_cast<double>(parts) / 100; }
    /// This share of `count`, with a half rounded up.
    std::size_t of(std::size_t count) const {
        return static_cast<std::size_t>((std::uint64_t{count} * parts + whole / 2) / whole);
    }
    explicit operator bool() const { return parts != 0; }
    bool operator==(const Share&) const = default;
};

}  // namespace mazepress
