#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "compiler/foundation/words/numbers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mazepress;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const auto sides = split_dimensions(text).value_or(std::pair(text, text));
    for (const std::string_view part : {text, sides.first, sides.second}) {
        if (const auto length = parse_length(part); length && !std::isfinite(length->millimetres())) {
            std::abort();
        }
        if (const auto whole = parse_whole(part); whole && parse_number(part) != *whole) std::abort();
    }
    return 0;
}
