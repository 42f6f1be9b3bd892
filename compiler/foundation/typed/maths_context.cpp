#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "compiler/foundation/typed/maths_tokens.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

using enum MathsToken::Kind;

/// After a number, these are more often units than unknowns: 5 m, 20p, 2 h.
constexpr std::string_view unit_letters = "cdghklmpst";
/// These are unknowns even where several stand together, or a sum has no number: 3xy, a + b.
constexpr std::string_view usual_unknowns = "abnxyz";

/// In a sentence with one of these, 3/4 is a date.
constexpr auto date_words = std::to_array<std::string_view>(
    {"date", "dated", "birthday", "born", "due", "deadline", "fecha", "datum", "anniversaire", "geburtstag"});
/// It is a date straight after one of these too.
constexpr auto words_before_dates = std::to_array<std::string_view>({"on", "since", "until", "am"});

class Settler {
public:
    explicit Settler(MathsTokens& tokens)
        : tokens_(tokens), has_a_number_(std::ranges::count(tokens, number, &MathsToken::kind) > 0) {}

    void settle() {
        for_each(word, &Settler::settle_times);
        has_words_ = std::ranges::any_of(
            tokens_, [](const MathsToken& one) { return one.kind == word && one.text.size() > 2; });
        for_each(other, &Settler::settle_sign);
        for_each(other, &Settler::settle_gap);
        for_each(word, &Settler::settle_unknown);
        for_each(word, &Settler::settle_repeated_unknown);
        for_each(slash, &Settler::settle_slash);
    }

private:
    using Place = std::ptrdiff_t;
    using Kinds = std::initializer_list<MathsToken::Kind>;

    void for_each(MathsToken::Kind kind, void (Settler::*settle_one)(Place, MathsToken&)) {
        for (Place place = 0; place < std::ssize(tokens_); ++place) {
            MathsToken& token = tokens_[static_cast<std::size_t>(place)];
            if (token.kind == kind) (this->*settle_one)(place, token);
        }
    }

    /// Beyond either end of the text there is a space.
    const MathsToken& at(Place place) const {
        static const MathsToken beyond{space, ""};
        return place >= 0 && place < std::ssize(tokens_) ? tokens_[static_cast<std::size_t>(place)] : beyond;
    }

    bool is(Place place, Kinds kinds) const { return std::ranges::count(kinds, at(place).kind) > 0; }
    Place before(Place place) const { return is(place - 1, {space}) ? place - 2 : place - 1; }
    Place after(Place place) const { return is(place + 1, {space}) ? place + 2 : place + 1; }

    bool is_one_letter(Place place) const {
        return at(place).text.size() == 1 && at(place).text >= "a" && at(place).text <= "z";
    }

    bool could_be_a_gap(Place place) const {
        return at(place).text == "?" || at(place).text.starts_with('_');
    }

    bool ends_a_term(Place place) const {
        return is(place, {number, close, power, gap}) || is_one_letter(place) || could_be_a_gap(place) ||
               at(place).text == "%" || at(place).text == "°";
    }

    bool starts_a_term(Place place) const {
        return is(place, {number, open, root, gap}) || is_one_letter(place) || could_be_a_gap(place) ||
               (at(place).text == "-" && is(place + 1, {number, open}));
    }

    /// "3 x 4" and "3x4", but not "3x - 4" or "3x(x + 1)".
    void settle_times(Place place, MathsToken& token) {
        if (token.text != "x" && token.text != "X") return;
        const bool is_spaced = is(place - 1, {space}) && is(place + 1, {space});
        const bool is_between_terms =
            !is_one_letter(before(place)) && ends_a_term(before(place)) && starts_a_term(after(place));
        if (is_spaced ? is_between_terms : is(place - 1, {number}) && is(place + 1, {number}))
            token = {sign, "×"};
    }

    /// A hyphen between two bare numbers stays one, as in 1914-18, unless the rest is a sum.
    void settle_sign(Place place, MathsToken& token) {
        const bool is_between_terms = ends_a_term(before(place)) && starts_a_term(after(place));
        if (token.text == "*" && is_between_terms) token = {sign, "×"};
        if (token.text == ":" && is_between_terms && is(place - 1, {space})) token.kind = sign;
        if (token.text != "-" && token.text != "–") return;
        const bool has_a_sign = std::ranges::count(tokens_, sign, &MathsToken::kind) > 0;
        const bool has_unknowns = is_usual_unknown(before(place)) || is_usual_unknown(after(place));
        const bool is_spaced = is(place - 1, {space}) && is(place + 1, {space});
        const bool is_in_a_sum =
            is_spaced
                ? has_a_number_ || has_a_sign || (has_unknowns && tokens_.size() <= 5)
                : has_a_sign || (has_unknowns && has_a_number_ && !has_words_) || is_a_bare_difference(place);
        const bool negates =
            is(place - 1, {space, open, sign, caret, slash}) &&
            (is(place + 1, {number, open, root}) || (is_usual_unknown(place + 1) && has_a_number_));
        if ((is_between_terms && is_in_a_sum) || negates) token = {sign, "−"};
    }

    /// True for a text that is only "10-3". A range would run upwards, or be of years.
    bool is_a_bare_difference(Place place) const {
        const std::string& left = at(place - 1).text;
        const std::string& right = at(place + 1).text;
        return tokens_.size() == 3 && is(place - 1, {number}) && is(place + 1, {number}) && left.size() < 4 &&
               std::pair(left.size(), left) >= std::pair(right.size(), right);
    }

    /// A question mark is a gap only where a number should be. After "=" it may just end the question.
    void settle_gap(Place place, MathsToken& token) {
        if (!could_be_a_gap(place) || !has_a_number_ || !is(place - 1, {space, sign, open, slash})) return;
        if (is(before(place), {sign, slash}) || is(after(place), {sign, slash}) ||
            at(before(place)).text == ",")
            token.kind = gap;
    }

    bool is_usual_unknown(Place place) const {
        const std::string& text = at(place).text;
        return is(place, {word, unknown}) && text.size() <= 3 && text != "an" && text != "by" &&
               text != "any" && text.find_first_not_of(usual_unknowns) == std::string::npos;
    }

    void settle_unknown(Place place, MathsToken& token) {
        const bool is_single = is_one_letter(place);
        if (!is_single && !is_usual_unknown(place)) return;
        const bool has_a_power = is(place + 1, {caret, power});
        bool is_unknown = false;
        if (is(before(place), {number})) {
            const bool is_a_unit = is_single && unit_letters.find(token.text) != std::string_view::npos;
            is_unknown = is_a_unit ? is_in_a_bare_equation(place)
                                   : is(place - 1, {number}) || has_a_power || is(after(place), {sign});
        } else if (is_single || !has_words_) {
            const bool is_over_a_number = (is(place + 1, {slash}) && is(place + 2, {number})) ||
                                          (is(place - 1, {slash}) && is(place - 2, {number, close}));
            // In "2 + a few", the a is a word.
            const bool is_an_article =
                token.text == "a" && is(place + 2, {word}) && !is_one_letter(place + 2);
            const bool is_by_a_sign =
                is(after(place), {sign}) || (is(before(place), {sign}) && !is_an_article);
            const bool is_per = is(place - 1, {slash}) && is(place - 2, {word});
            is_unknown = (has_a_power && !is_per) || is_over_a_number || is(place - 1, {root, caret}) ||
                         (is_by_a_sign && (has_a_number_ || is_usual_unknown(place)));
        }
        if (!is_unknown) return;
        token.kind = unknown;
        unknowns_ += token.text;
    }

    /// True for the m of "3m + 2 = 11", which is the only letter there.
    bool is_in_a_bare_equation(Place place) const {
        const auto is_letters = [](const MathsToken& one) { return one.kind == word || one.kind == gap; };
        return is(place - 1, {number}) && std::ranges::count(tokens_, "=", &MathsToken::text) == 1 &&
               std::ranges::count_if(tokens_, is_letters) == 1 && !is(std::ssize(tokens_) - 1, {sign});
    }

    /// The first x of "Find x if 2x = 8", and the y of "x/y".
    void settle_repeated_unknown(Place place, MathsToken& token) {
        if (!is_one_letter(place) || (token.text == "a" && is(place + 2, {word}))) return;
        const bool is_over_another =
            !has_words_ && is_usual_unknown(place) && token.text != "n" &&
            ((is(place + 1, {slash}) && is_usual_unknown(place + 2) && at(place + 2).text != "n") ||
             (is(place - 1, {slash}) && is(place - 2, {unknown})));
        if (has_part(unknowns_, token.text) || is_over_another) token.kind = unknown;
    }

    void settle_slash(Place place, MathsToken& token) {
        const auto is_a_slash = [&](Place other_place) { return at(other_place).text == "/"; };
        const bool is_in_a_chain = is_a_slash(place - 2) || is_a_slash(place + 2);
        const bool is_between_numbers = is(place - 1, {number}) && is(place + 1, {number});
        if (is_in_a_chain || (is_between_numbers && (is(place - 2, {word}) || is_a_date(place))))
            token.kind = other;
    }

    /// It also covers a school year, and sayings such as 24/7.
    bool is_a_date(Place slash_place) const {
        const std::string& left = at(slash_place - 1).text;
        const std::string& right = at(slash_place + 1).text;
        const auto is_padded = [](const std::string& one) { return one.size() == 2 && one.front() == '0'; };
        const auto is_a_year = [](const std::string& one) {
            return one.size() == 4 && one >= "1700" && one < "2100" && !one.ends_with("00");
        };
        if (is_padded(left) || is_padded(right) || is_a_year(left) || is_a_year(right)) return true;
        if (!has_words_ || std::ranges::count(tokens_, sign, &MathsToken::kind) > 0) return false;
        if (place_among(Names{"24/7", "50/50", "20/20"}, left + '/' + right)) return true;
        const auto is_about_dates = [](const MathsToken& one) {
            return one.kind == word && place_among(date_words, fold_case(one.text));
        };
        const bool is_a_share = at(after(slash_place + 1)).text == "of";
        return left.size() <= 2 && right.size() <= 2 && !is_a_share &&
               (place_among(words_before_dates, fold_case(at(before(slash_place - 1)).text)) ||
                std::ranges::any_of(tokens_, is_about_dates));
    }

    MathsTokens& tokens_;
    bool has_a_number_;
    bool has_words_ = false;
    std::string unknowns_;
};

}  // namespace

void settle_maths(MathsTokens& tokens) {
    Settler(tokens).settle();
}

}  // namespace mazepress
