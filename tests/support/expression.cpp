#include "tests/support/expression.hpp"

#include <cstdint>
#include <string>

namespace mazepress::testing::pupil {
namespace {

/// Reads by recursive descent. A sign between two things has a space on each side, but `/` and `^` have none.
class ExpressionReader {
public:
    ExpressionReader(std::string_view text, const Notation& notation, const std::map<char, Fraction>& letters)
        : text_(text), notation_(notation), letters_(letters) {}

    Polynomial all() {
        Polynomial value = sum();
        if (at_ != text_.size()) give_up();
        return value;
    }

private:
    [[noreturn]] void give_up() const { throw Puzzled("'" + std::string(text_) + "' is not an expression"); }

    char next(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
    bool at_a_letter() const { return next() == 'x' || next() == 'y' || next() == '?'; }

    std::size_t digits_from(std::size_t ahead) const {
        std::size_t count = 0;
        while (next(ahead + count) >= '0' && next(ahead + count) <= '9') ++count;
        return count;
    }

    bool take(const char* part) {
        std::size_t end = 0;
        for (; *part != '\0'; ++part) {
            if (next(end++) != *part) return false;
        }
        at_ += end;
        return true;
    }

    bool take_sign(std::string_view sign) {
        if (next() != ' ' || next(sign.size() + 1) != ' ' || text_.substr(at_ + 1, sign.size()) != sign)
            return false;
        at_ += sign.size() + 2;
        return true;
    }

    Polynomial sum() {
        Polynomial value = take("-") || take("−") ? Polynomial{} - product() : product();
        while (true) {
            if (take(" + "))
                value = value + product();
            else if (take(" - ") || take(" − "))
                value = value - product();
            else
                return value;
        }
    }

    Polynomial product() {
        Polynomial value = term();
        while (true) {
            if (take_sign(notation_.times) || take(" of "))
                value = value * term();
            else if (take_sign(notation_.divide))
                value = value * Polynomial{1 / term().number()};
            else
                return value;
        }
    }

    Polynomial term() {
        Polynomial value = power();
        while (true) {
            if (take("/"))
                value = value * Polynomial{1 / power().number()};
            else if (next() == '(' || at_a_letter())
                value = value * power();
            else
                return value;
        }
    }

    Polynomial power() {
        Polynomial base = atom();
        if (!take("^")) return base;
        Polynomial value{1};
        for (std::int64_t left = digits().whole(); left > 0; --left) value = value * base;
        return value;
    }

    Polynomial atom() {
        if (take("√")) return {atom().number().root(2)};
        if (take("∛")) return {atom().number().root(3)};
        if (take("(")) {
            Polynomial inside = sum();
            if (!take(")")) give_up();
            return inside;
        }
        if (!at_a_letter()) return {number()};
        const char letter = text_[at_++];
        if (letters_.contains(letter)) return {letters_.at(letter)};
        return {0, {{std::string(1, letter), 1}}};
    }

    Fraction digits() {
        std::size_t count = digits_from(0);
        if (count == 0 || count > 9) give_up();
        std::int64_t value = 0;
        for (; count > 0; --count) value = value * 10 + (text_[at_++] - '0');
        return value;
    }

    /// Thousands are parted by a comma, or by a fixed space where the comma is the decimal mark.
    bool take_thousands() {
        return notation_.decimal_mark == '.' ? digits_from(1) == 3 && take(",")
                                             : digits_from(2) == 3 && take("\u00a0");
    }

    Fraction number() {
        if (next() == '0' && digits_from(0) > 1) give_up();
        Fraction value = digits();
        while (take_thousands()) value = value * 1000 + digits();
        const std::size_t following = digits_from(1);
        if (following > 0 && next() == notation_.decimal_mark) {
            ++at_;
            Fraction part = digits();
            for (std::size_t place = 0; place < following; ++place) part = part / 10;
            value = value + part;
        } else if (following > 0 && next(following + 1) == '/' && take(" ")) {
            const Fraction top = digits();
            ++at_;
            value = value + top / digits();
        }
        return take("%") ? value / 100 : value;
    }

    std::string_view text_;
    const Notation& notation_;
    const std::map<char, Fraction>& letters_;
    std::size_t at_ = 0;
};

}  // namespace

Polynomial evaluate(std::string_view text, const Notation& notation,
                    const std::map<char, Fraction>& letters) {
    return ExpressionReader(text, notation, letters).all();
}

}  // namespace mazepress::testing::pupil
