#include "core/puzzle/recipe.hpp"

#include "core/design/design.hpp"

namespace mazepress {
namespace {

constexpr int written_for_no_twist = 50;
constexpr std::size_t ending_length = 3;

int twist_of(std::u16string_view seed, const Recipe& recipe) {
    if (!recipe.is_designed() || seed.size() <= ending_length) return 0;
    const std::u16string_view ending = seed.substr(seed.size() - ending_length);
    if (ending[0] != u'~' || ending.find_first_not_of(u"0123456789", 1) != std::u16string_view::npos)
        return 0;
    const int twist = 10 * (ending[1] - u'0') + (ending[2] - u'0') - written_for_no_twist;
    return std::abs(twist) <= most_twist ? twist : 0;
}

}  // namespace

Lots lots_of(std::u16string_view seed, const Recipe& recipe) {
    return {Random(stem_of(seed, recipe)), twist_of(seed, recipe)};
}

std::u16string_view stem_of(std::u16string_view seed, const Recipe& recipe) {
    return seed.substr(0, seed.size() - (twist_of(seed, recipe) == 0 ? 0 : ending_length));
}

std::string twist_ending(int twist) {
    return twist == 0 ? "" : "~" + std::to_string(written_for_no_twist + twist);
}

}  // namespace mazepress
