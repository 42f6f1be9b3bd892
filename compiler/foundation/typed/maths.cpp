#include "compiler/foundation/typed/maths.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>

#include "compiler/foundation/typed/maths_tokens.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

using enum MathsToken::Kind;
using Part = MathsPart::Kind;
using TokenSpan = std::span<const MathsToken>;

/// No question is so long, and this bounds the depth of brackets and the time that reading takes.
constexpr std::size_t longest_maths = 600;

bool has_kind_at(TokenSpan tokens, std::size_t place, MathsToken::Kind kind) {
    return place < tokens.size() && tokens[place].kind == kind;
}

/// How many tokens the brackets at the front hold, with themselves. 0 if they are never closed.
std::size_t size_of_brackets(TokenSpan tokens) {
    int depth = 0;
    for (std::size_t size = 0; has_kind_at(tokens, 0, open) && size < tokens.size(); ++size) {
        depth += static_cast<int>(tokens[size].kind == open) - static_cast<int>(tokens[size].kind == close);
        if (depth == 0) return size + 1;
    }
    return 0;
}

/// The size of one thing at the front, such as 12, x or (x + 1). 0 if there is none.
std::size_t size_of_operand(TokenSpan tokens) {
    const bool is_simple =
        has_kind_at(tokens, 0, number) || has_kind_at(tokens, 0, unknown) || has_kind_at(tokens, 0, gap);
    return is_simple ? 1 : size_of_brackets(tokens);
}

/// The size of a power at the front, with its caret. 0 if there is none.
std::size_t size_of_power(TokenSpan tokens) {
    if (!has_kind_at(tokens, 0, caret)) return has_kind_at(tokens, 0, power) ? 1 : 0;
    const std::size_t lead = tokens.size() > 1 && tokens[1].text == "−" ? 2 : 1;
    const std::size_t operand = size_of_operand(tokens.subspan(lead));
    return operand == 0 ? 0 : lead + operand + size_of_power(tokens.subspan(lead + operand));
}

/// The size of what could stand over or under a bar, such as 3x^2 or √(x + 1).
std::size_t size_of_term(TokenSpan tokens) {
    const std::size_t lead = has_kind_at(tokens, 0, root) ? 1 : 0;
    std::size_t size = size_of_operand(tokens.subspan(lead));
    if (size == 0) return 0;
    size += lead;
    size += size_of_power(tokens.subspan(size));
    while (lead == 0 && has_kind_at(tokens, size, unknown))
        size += 1 + size_of_power(tokens.subspan(size + 1));
    return size;
}

/// The size of what stands under the first `top` tokens. 0 if no slash follows them. In 3/4x, it is only
/// the 4.
std::size_t size_of_denominator(TokenSpan tokens, std::size_t top) {
    if (top == 0 || !has_kind_at(tokens, top, slash)) return 0;
    const TokenSpan under = tokens.subspan(top + 1);
    const bool is_a_coefficient = top == 1 && has_kind_at(tokens, 0, number) &&
                                  has_kind_at(under, 0, number) && has_kind_at(under, 1, unknown);
    return is_a_coefficient ? 1 : size_of_term(under);
}

TokenSpan without_brackets(TokenSpan tokens) {
    return size_of_brackets(tokens) == tokens.size() ? tokens.subspan(1, tokens.size() - 2) : tokens;
}

void add_text(Maths& maths, Part kind, std::string_view text) {
    if (maths.empty() || maths.back().kind != kind) maths.push_back({kind});
    maths.back().text += text;
}

/// A space is a tie beside a sign, within a list of numbers, and between a number and its fraction or its
/// unit.
bool ties(const MathsToken& before, TokenSpan after) {
    if (after.empty()) return false;
    const MathsToken& next = after.front();
    const bool is_a_unit =
        next.text.size() <= 2 && (!has_kind_at(after, 1, space) || has_kind_at(after, 2, sign));
    const bool is_negative = next.text == "−" && !has_kind_at(after, 1, space);
    const bool goes_on_a_list = before.text == "," && next.kind != word && next.kind != unknown;
    return before.kind == sign || (next.kind == sign && !is_negative) || goes_on_a_list ||
           ((before.kind == number || before.kind == gap) && (is_a_unit || has_kind_at(after, 1, slash)));
}

Maths maths_of(TokenSpan tokens);

/// Adds what starts at the front of `rest`, which follows `before`. Returns how many tokens that took.
std::size_t add_next(Maths& maths, const MathsToken* before, TokenSpan rest) {
    const MathsToken& first = rest.front();
    const std::size_t top = size_of_term(rest);
    if (const std::size_t bottom = size_of_denominator(rest, top)) {
        maths.push_back({Part::fraction, "", maths_of(without_brackets(rest.first(top))),
                         maths_of(without_brackets(rest.subspan(top + 1, bottom)))});
        return top + 1 + bottom;
    }
    if (const std::size_t size = first.kind == root ? size_of_operand(rest.subspan(1)) : 0) {
        maths.push_back({Part::root, first.text, maths_of(without_brackets(rest.subspan(1, size)))});
        return 1 + size;
    }
    const bool has_a_base = before && before->kind != space && before->kind != sign;
    if (const std::size_t size = has_a_base ? size_of_power(rest) : 0) {
        maths.push_back(
            {Part::raised, "",
             size == 1 ? read_maths(first.text) : maths_of(without_brackets(rest.subspan(1, size - 1)))});
        return size;
    }
    switch (first.kind) {
        case space:
            maths.push_back({before && ties(*before, rest.subspan(1)) ? Part::tie : Part::space});
            break;
        case gap: maths.push_back({Part::gap, first.text}); break;
        case unknown: add_text(maths, Part::italic, first.text); break;
        case power: add_text(maths, Part::upright, raised_figures(first.text)); break;
        case root: add_text(maths, Part::upright, first.text.empty() ? "√" : "∛"); break;
        default: add_text(maths, Part::upright, first.text);
    }
    return 1;
}

Maths maths_of(TokenSpan tokens) {
    Maths maths;
    maths.reserve(tokens.size());
    for (std::size_t place = 0; place < tokens.size();)
        place += add_next(maths, place > 0 ? &tokens[place - 1] : nullptr, tokens.subspan(place));
    return maths;
}

std::string line_of(const Maths& maths) {
    const auto as_one = [](const std::string& part) {
        return part.find_first_of(" +/") != std::string::npos ? "(" + part + ")" : part;
    };
    std::string line;
    for (const MathsPart& part : maths) {
        const std::string over = line_of(part.over);
        switch (part.kind) {
            case Part::space:
            case Part::tie: line += ' '; break;
            case Part::fraction: line += as_one(over) + '/' + as_one(line_of(part.under)); break;
            case Part::root: line += (part.text.empty() ? "√" : "³√") + as_one(over); break;
            case Part::raised: {
                const std::string raised = raised_figures(over);
                line += raised.empty() ? '^' + as_one(over) : raised;
                break;
            }
            default: line += part.text;
        }
    }
    return line;
}

}  // namespace

Maths read_maths(std::string_view text) {
    const bool is_a_count = !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
    if (is_a_count) return {{Part::upright, std::string(text)}};
    if (text.size() > longest_maths) return as_typed(text);
    MathsTokens tokens = split_maths(text);
    settle_maths(tokens);
    return maths_of(tokens);
}

Maths as_typed(std::string_view text) {
    Maths words;
    for (const std::string_view one : split(text, ' ')) {
        if (!words.empty()) words.push_back({Part::space});
        words.push_back({Part::upright, std::string(one)});
    }
    return words;
}

std::string in_one_line(std::string_view text) {
    return line_of(read_maths(text));
}

}  // namespace mazepress
