
#include <algorithm>
#include <stdexcept>

#include "core/arithmetic/random.hpp"

namespace mazepress {
namespace {

/// With no vowels it spells few words, and none of its characters looks like another.
constexpr std::string_view twin_alphabet = "bdghjmnpqrvwxz2346789";
constexpr std::size_t head_length = 4;
constexpr std::size_t tail_length = 5;

constexpr std::uint32_t spellings(std::size_t length) {
    return length == 0 ? 1 : static_cast<std::uint32_t>(twin_alphabet.size()) * spellings(length - 1);
}

std::string spelling(std::uint32_t number, std::size_t length) {
    std::string text;
    for (; text.size() < length; number /= spellings(1)) text += twin_alphabet[number % spellings(1)];
    return text;
}

std::uint32_t take_from_hash(std::uint32_t hash, char letter) {
    constexpr std::uint32_t inverse_factor = 0xDEE13BB1U;
    static_assert(inverse_factor * Random::seed_factor == 1);
    return std::rotr(hash, 13) * inverse_factor ^ static_cast<std::uint32_t>(letter);
}

/// Pairs of a hash and the number of the head (the first letters of a twin) that gives it, sorted.
std::vector<std::pair<std::uint32_t, std::uint32_t>> hash_heads() {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> heads;
    for (std::uint32_t head = 0; head < spellings(head_length); ++head) {
        std::uint32_t hash = Random::begin_hash(head_length + tail_length);
        for (const char letter : spelling(head, head_length))
            hash = Random::add_to_hash(hash, static_cast<char16_t>(letter));
        heads.emplace_back(hash, head);
    }
    std::ranges::sort(heads);
    return heads;
}

}  // namespace

// The hash runs backwards as easily as forwards, so a head and a tail can meet in the middle.
std::string twin_seed(std::u16string_view seed, const std::function<bool(const std::string&)>& will_do) {
    static const auto heads = hash_heads();
    std::uint32_t wanted = Random::begin_hash(seed.size());
    for (const char16_t code_unit : seed) wanted = Random::add_to_hash(wanted, code_unit);
    for (std::uint32_t number = 0; number < spellings(tail_length - 1); ++number) {
        const std::string ending = spelling(number, tail_length - 1);
        std::uint32_t hash = wanted;
        for (std::size_t at = ending.size(); at > 0; --at) hash = take_from_hash(hash, ending[at - 1]);
        // The tail's first letter changes only the lowest bits, so one search serves for all its letters.
        constexpr std::uint32_t letter_bits = 0x7F;
        hash = take_from_hash(hash, '\0');
        auto head = std::ranges::lower_bound(heads, std::pair(hash & ~letter_bits, std::uint32_t{0}));
        for (; head != heads.end() && (head->first ^ hash) <= letter_bits; ++head) {
            const auto letter = static_cast<char>(head->first ^ hash);
            if (twin_alphabet.find(letter) == std::string_view::npos) continue;
            if (std::string twin = spelling(head->second, head_length) + letter + ending; will_do(twin))
                return twin;
        }
    }
    throw std::logic_error("a seed has no twin");
}

}  // namespace mazepress
