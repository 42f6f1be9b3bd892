#include "compiler/model/lock/tags.hpp"

#include <fmt/format.h>

#include "core/arithmetic/digest.hpp"

namespace mazepress {

Tag tag_of(std::string_view text) {
    constexpr int spare_bits = 16;
    if (text.empty()) return 0;
    Digest digest;
    for (const char byte : text) digest.add(static_cast<unsigned char>(byte));
    digest.add(text.size());
    return digest.value() >> spare_bits;
}

std::string tag_text(Tag tag) {
    return fmt::format("{:012x}", tag);
}

std::string seed_without_pupil(std::string seed, std::string_view pupil_key) {
    const std::size_t slash = seed.rfind(fmt::format("/{}", pupil_key));
    return slash == std::string::npos ? seed : seed.replace(slash + 1, pupil_key.size(), "*");
}

std::string seed_with_pupil(std::string seed, std::string_view pupil_key) {
    const std::size_t star = seed.rfind('*');
    return star == std::string::npos ? seed : seed.replace(star, 1, pupil_key);
}

}  // namespace mazepress
