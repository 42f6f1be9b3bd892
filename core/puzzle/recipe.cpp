#include "core/puzzle/recipe.hpp"

#include "core/design/design.hpp"

namespace mazepress {
namespace {

constexpr int written_for_no_twist = 50;

struct SeedParts {
    std::u16string_view stem;
    int twist = 0;
    std::optional<int> level{};
};

/// The number after the last `sign`, if it has a count of digits in this range and ends a longer seed.
std::optional<int> number_after(char16_t sign, std::u16string_view seed, std::size_t fewest,
                                std::size_t most) {
    const std::size_t at = seed.find_last_not_of(u"0123456789");
    if (at == 0 || at == std::u16string_view::npos || seed[at] != sign) return std::nullopt;
    const std::u16string_view digits = seed.substr(at + 1);
    if (digits.size() < fewest || digits.size() > most || digits.front() == u'0') return std::nullopt;
    int number = 0;
    for (const char16_t digit : digits) number = 10 * number + (digit - u'0');
    return number;
}

SeedParts parts_of(std::u16string_view seed, const Recipe& recipe) {
    if (!recipe.is_designed()) return {seed};
    const std::optional<int> level = number_after(u'=', seed, 3, 4);
    const std::u16string_view untuned = level ? seed.substr(0, seed.rfind(u'=')) : seed;
    const std::optional<int> written = number_after(u'~', untuned, 2, 2);
    const int twist = written.value_or(0) - written_for_no_twist;
    if (std::abs(twist) > most_twist || (twist == 0 && !level)) return {seed};
    return {untuned.substr(0, untuned.rfind(u'~')), twist, level};
}

}  // namespace

Lots lots_of(std::u16string_view seed, const Recipe& recipe) {
    const SeedParts parts = parts_of(seed, recipe);
    return {Random(parts.stem), parts.twist, parts.level};
}

std::u16string_view stem_of(std::u16string_view seed, const Recipe& recipe) {
    return parts_of(seed, recipe).stem;
}

std::string seed_ending(int twist, std::optional<int> level) {
    if (twist == 0 && !level) return "";
    return "~" + std::to_string(written_for_no_twist + twist) + (level ? "=" + std::to_string(*level) : "");
}

}  // namespace mazepress
