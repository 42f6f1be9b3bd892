#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "compiler/foundation/words/locale.hpp"

namespace mazepress {

/// Something that a lesson prints, in British English. Each file of templates/lessons/ translates it, with
/// these words as the key. Its blanks are {0}, {1} and so on.
struct Saying {
    std::string_view english{};

    explicit operator bool() const { return !english.empty(); }
};

/// The tests find each use of this suffix, and hold every language to it.
constexpr Saying operator""_say(const char* english, std::size_t size) noexcept {
    return {{english, size}};
}

/// Safe to call from any thread.
std::string translated(Saying saying, const Locale& locale);

}  // namespace mazepress
