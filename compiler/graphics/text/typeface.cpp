#include "compiler/graphics/text/typeface.hpp"

#include <unicode/ubidi.h>

#include <algorithm>

#include "compiler/foundation/unicode/unicode.hpp"

namespace mazepress {
namespace {

/// Right-to-left characters start with Hebrew at U+0590, whose first UTF-8 byte is D6. Arrows and the signs
/// of maths start with E2 and then 86 to 8B, and are passed over.
bool may_run_backwards(std::string_view text) {
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        const auto first = static_cast<unsigned char>(text[at]);
        const auto second = static_cast<unsigned char>(text[at + 1]);
        if (first >= 0xD6 && (first != 0xE2 || second < 0x86 || second > 0x8B)) return true;
    }
    return false;
}

/// The bytes to shape as one word: up to and including a space, or up to between two digits. Shaping each
/// number whole would take a tenth of the run, and few fonts kern one digit against the next.
std::size_t first_word_size(std::string_view text) {
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    std::size_t size = 1;
    while (size < text.size() && text[size - 1] != ' ' &&
           !(is_digit(text[size - 1]) && is_digit(text[size]))) {
        ++size;
    }
    return size;
}

void measure(Line& line) {
    std::optional<Box> ink;
    for (const Run* run : line.runs) {
        if (run->ink) {
            const Box placed = run->ink->moved({line.width, 0});
            ink = ink.value_or(placed).joined(placed);
        }
        line.width += run->width;
        if (line.missing == 0) line.missing = run->missing;
    }
    line.ink = ink.value_or(Box{});
}

}  // namespace

Direction direction_of(std::string_view text) {
    if (!may_run_backwards(text)) return Direction::left_to_right;
    const std::u16string wide = to_utf16(text);
    const icu::LocalUBiDiPointer order(ubidi_open());
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(order.getAlias(), wide.data(), static_cast<std::int32_t>(wide.size()), UBIDI_DEFAULT_LTR,
                  nullptr, &status);
    return ubidi_getParaLevel(order.getAlias()) == 1 ? Direction::right_to_left : Direction::left_to_right;
}

const std::vector<Run>& Typeface::word(std::string_view text, Direction direction) {
    Words& words = words_[static_cast<std::size_t>(direction)];
    {
        const std::shared_lock reading(lock_);
        if (const auto found = words.find(text); found != words.end()) return found->second;
    }
    std::vector<Run> runs = shape_word(text, direction, font_, weight_, library_);
    const std::scoped_lock writing(lock_);
    return words.try_emplace(std::string(text), std::move(runs)).first->second;
}

void Typeface::append(Line& line, std::string_view text, Direction direction) {
    const auto stretch_start = static_cast<std::ptrdiff_t>(line.runs.size());
    while (!text.empty()) {
        const std::size_t size = first_word_size(text);
        auto place =
            direction == Direction::right_to_left ? line.runs.begin() + stretch_start : line.runs.end();
        for (const Run& run : word(text.substr(0, size), direction)) {
            place = line.runs.insert(place, &run) + 1;
        }
        text.remove_prefix(size);
    }
}

Line Typeface::shape(std::string_view text, Direction base) {
    Line line;
    line.runs.reserve(text.size() / 3 + 3);
    if (base == Direction::left_to_right && !may_run_backwards(text)) {
        append(line, text, base);
    } else {
        const std::u16string wide = to_utf16(text);
        const icu::LocalUBiDiPointer order(ubidi_open());
        UErrorCode status = U_ZERO_ERROR;
        ubidi_setPara(order.getAlias(), wide.data(), static_cast<std::int32_t>(wide.size()),
                      base == Direction::right_to_left ? 1 : 0, nullptr, &status);
        const std::int32_t stretches = ubidi_countRuns(order.getAlias(), &status);
        for (std::int32_t at = 0; at < stretches; ++at) {
            std::int32_t start = 0;
            std::int32_t size = 0;
            const UBiDiDirection heading = ubidi_getVisualRun(order.getAlias(), at, &start, &size);
            append(line, without_direction_marks(to_utf8({wide.data() + start, wide.data() + start + size})),
                   heading == UBIDI_RTL ? Direction::right_to_left : Direction::left_to_right);
        }
    }
    measure(line);
    return line;
}

}  // namespace mazepress
