#include "compiler/readers/types/input.hpp"

namespace mazepress {

std::vector<Choice> choices_of(const Names& values) {
    std::vector<Choice> choices;
    choices.reserve(values.size());
    for (const std::string_view value : values) choices.push_back({std::string(value)});
    return choices;
}

}  // namespace mazepress
