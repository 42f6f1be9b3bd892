#include "compiler/foundation/typed/maths_tokens.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"

namespace mazepress {
namespace {

using enum MathsToken::Kind;

constexpr std::string_view flat_forms = "0123456789-";
constexpr auto raised_forms =
    std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻"});

struct Spelling {
    std::string_view typed;
    MathsToken::Kind kind;
    std::string_view text = typed;
};

/// Where one begins another, the longer comes first.
constexpr auto spellings = std::to_array<Spelling>(
    {{" ", space},      {"+", sign},       {"=", sign}, {"-", other},    {"(", open},      {")", close},
     {"/", slash},      {"^", caret},      {"×", sign}, {"÷", sign},     {"·", sign},      {"−", sign},
     {"<=", sign, "≤"}, {">=", sign, "≥"}, {"<", sign}, {">", sign},     {"≤", sign},      {"≥", sign},
     {"≠", sign},       {"≈", sign},       {"±", sign}, {"√", root, ""}, {"∛", root, "3"}, {"□", gap},
     {"☐", gap},        {"⁄", slash, "/"}});

constexpr auto vulgar_fractions = std::to_array<std::pair<std::string_view, std::string_view>>({{"½", "12"},
                                                                                                {"⅓", "13"},
                                                                                                {"⅔", "23"},
                                                                                                {"¼", "14"},
                                                                                                {"¾", "34"},
                                                                                                {"⅕", "15"},
                                                                                                {"⅖", "25"},
                                                                                                {"⅗", "35"},
                                                                                                {"⅘", "45"},
                                                                                                {"⅙", "16"},
                                                                                                {"⅚", "56"},
                                                                                                {"⅛", "18"},
                                                                                                {"⅜", "38"},
                                                                                                {"⅝", "58"},
                                                                                                {"⅞", "78"}});

/// A point or a comma counts if a figure follows it.
std::size_t size_of_number(std::string_view text) {
    std::size_t size = 0;
    while (starts_with_digit(text.substr(size)) ||
           (size > 0 && size < text.size() && (text[size] == '.' || text[size] == ',') &&
            starts_with_digit(text.substr(size + 1))))
        ++size;
    return size;
}

/// Beyond Latin-1's signs and the blocks of punctuation and symbols, every character counts as a letter.
std::size_t size_of_word(std::string_view text) {
    std::size_t size = 0;
    for (std::size_t end = 0; end < text.size(); size = end) {
        const std::int32_t one = next_character(text, end);
        const bool is_ascii_letter = (one | ' ') >= 'a' && (one | ' ') <= 'z';
        const bool is_symbol = one < 0xC0 || one == U'×' || one == U'÷' || (one >= 0x2000 && one < 0x2C00);
        if (!is_ascii_letter && is_symbol) break;
    }
    return size;
}

class MathsSplitter {
public:
    explicit MathsSplitter(std::string_view text) : rest_(text) { tokens_.reserve(text.size()); }

    MathsTokens split() && {
        while (!rest_.empty()) {
            if (const std::size_t figures = size_of_number(rest_)) {
                add(number, figures);
            } else if (rest_.starts_with("sqrt(") || rest_.starts_with("cbrt(")) {
                add(root, 4, rest_.starts_with('c') ? "3" : "");
            } else if (const std::size_t letters = size_of_word(rest_)) {
                add(word, letters);
            } else if (!add_spelling() && !add_power() && !add_vulgar_fraction()) {
                std::size_t size = std::min(rest_.find_first_not_of('_'), rest_.size());
                if (size == 0) next_character(rest_, size);
                add(other, size);
            }
        }
        return std::move(tokens_);
    }

private:
    void add(MathsToken::Kind kind, std::size_t size, std::optional<std::string_view> text = std::nullopt) {
        tokens_.push_back({kind, std::string(text.value_or(rest_.substr(0, size)))});
        rest_.remove_prefix(size);
    }

    bool follows(MathsToken::Kind kind) const { return !tokens_.empty() && tokens_.back().kind == kind; }

    bool add_spelling() {
        const auto found = std::ranges::find_if(
            spellings, [&](const Spelling& one) { return rest_.starts_with(one.typed); });
        if (found != spellings.end()) add(found->kind, found->typed.size(), found->text);
        return found != spellings.end();
    }

    bool add_power() {
        for (std::size_t place = 0; place < raised_forms.size(); ++place) {
            if (!rest_.starts_with(raised_forms[place])) continue;
            if (!follows(power)) tokens_.push_back({power, ""});
            tokens_.back().text += flat_forms[place];
            rest_.remove_prefix(raised_forms[place].size());
            return true;
        }
        return false;
    }

    bool add_vulgar_fraction() {
        for (const auto& [typed, figures] : vulgar_fractions) {
            if (!rest_.starts_with(typed)) continue;
            if (follows(number)) add(space, 0, " ");
            add(number, 0, figures.substr(0, 1));
            add(slash, 0, "/");
            add(number, typed.size(), figures.substr(1));
            return true;
        }
        return false;
    }

    std::string_view rest_;
    MathsTokens tokens_;
};

}  // namespace

MathsTokens split_maths(std::string_view text) {
    return MathsSplitter(text).split();
}

std::string raised_figures(std::string_view figures) {
    std::string raised;
    for (std::size_t at = 0; at < figures.size();) {
        const std::int32_t figure = next_character(figures, at);
        const std::size_t place = figure < 0x80 || figure == U'−'
                                      ? flat_forms.find(figure == U'−' ? '-' : static_cast<char>(figure))
                                      : std::string_view::npos;
        if (place == std::string_view::npos) return "";
        raised += raised_forms[place];
    }
    return raised;
}

}  // namespace mazepress
