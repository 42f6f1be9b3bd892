#pragma once

#include <string>
#include <string_view>

#include "compiler/foundation/words/locale.hpp"

namespace mazepress {

/// The locale of a tag such as "pt", "en-US" or "de_AT.UTF-8". Null if we do not print its language. It lasts
/// until the program ends. Safe to call from any thread.
const Locale* find_locale(std::string_view tag);

/// The nearest that we have to a computer's own setting. A language that we do not print gives English, with
/// the region's paper and money.
const Locale& nearest_locale(std::string_view tag);

/// A text of our own, as the locale spells it.
std::string respelt(std::string text, const Locale& locale);

}  // namespace mazepress
