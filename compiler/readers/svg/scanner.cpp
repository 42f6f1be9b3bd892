#include "compiler/readers/svg/scanner.hpp"

#include <initializer_list>

#include "core/geometry/geometry.hpp"

namespace mazepress {
namespace {

constexpr double largest_svg_number = 1e12;
constexpr double largest_exponent = 300;

std::optional<Transform> transform_named(std::string_view name, std::vector<double> numbers) {
    const std::size_t count = numbers.size();
    if (count == 0) return std::nullopt;
    numbers.resize(6);
    const Point up = direction(numbers[0] / 360);
    if (name == "matrix" && count == 6)
        return Transform{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
    if (name == "translate") return Transform::moving({numbers[0], numbers[1]});
    if (name == "scale") return Transform{{numbers[0], 0}, {0, numbers[count == 1 ? 0 : 1]}};
    if (name == "skewX") return Transform{{1, 0}, {-up.x / up.y, 1}};
    if (name == "skewY") return Transform{{1, -up.x / up.y}, {0, 1}};
    if (name != "rotate") return std::nullopt;
    const Point pivot{numbers[1], numbers[2]};
    return Transform{{-up.y, up.x}, up * -1, pivot} * Transform::moving(pivot * -1);
}

}  // namespace

bool Scanner::take(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    skip_separators();
    return true;
}

char Scanner::take_letter() {
    const char letter = rest_.front();
    take(rest_.substr(0, 1));
    return letter;
}

std::optional<double> Scanner::number() {
    std::size_t at = 0;
    const auto passes = [&](std::string_view letters) {
        const bool is_next = at < rest_.size() && letters.find(rest_[at]) != std::string_view::npos;
        at += is_next ? 1 : 0;
        return is_next;
    };
    const auto sign = [&] { return passes("+-") && rest_[at - 1] == '-' ? -1.0 : 1.0; };
    const auto add_digits = [&](double& sum) {
        double count = 0;
        for (; passes("0123456789"); ++count) sum = 10 * sum + (rest_[at - 1] - '0');
        return count;
    };
    const double own_sign = sign();
    double digits = 0;
    const double whole_places = add_digits(digits);
    double places = passes(".") ? add_digits(digits) : 0;
    if (whole_places + places == 0) return std::nullopt;
    if (const std::size_t end = at; passes("eE")) {
        const double exponent_sign = sign();
        double exponent = 0;
        if (add_digits(exponent) == 0) at = end;
        places -= exponent_sign * exponent;
    }
    double power = 1;
    for (auto left = static_cast<int>(std::min(std::abs(places), largest_exponent)); left > 0; --left)
        power *= 10;
    const double size = places > 0 ? digits / power : digits * power;
    if (size > largest_svg_number) return std::nullopt;
    take(rest_.substr(0, at));
    return own_sign * size;
}

void Scanner::skip_separators() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size()));
}

std::optional<double> parse_svg_length(std::string_view text, double whole, double em) {
    constexpr double dpi = 96;
    const std::initializer_list<std::pair<std::string_view, double>> units = {
        {"", 1},     {"px", 1},          {"pt", dpi / 72},        {"pc", dpi / 6},   {"em", em},
        {"in", dpi}, {"mm", dpi / inch}, {"cm", 10 * dpi / inch}, {"%", whole / 100}};
    Scanner scanner(text);
    const std::optional<double> number = scanner.number();
    for (const auto& [unit, pixels] : units) {
        if (number && trimmed(scanner.rest()) == unit) return *number * pixels;
    }
    return std::nullopt;
}

std::vector<double> parse_svg_numbers(std::string_view text) {
    std::vector<double> numbers;
    Scanner scanner(text);
    while (const std::optional<double> number = scanner.number()) numbers.push_back(*number);
    return numbers;
}

std::vector<double> parse_svg_lengths(std::string_view text, double whole, double em) {
    std::vector<double> lengths;
    for (const std::string_view part : split(text, ',')) {
        for (const std::string_view word : split(part, ' ')) {
            const std::optional<double> pixels = parse_svg_length(word, whole, em);
            if (!pixels) return {};
            lengths.push_back(*pixels);
        }
    }
    return lengths;
}

std::optional<Transform> parse_svg_transform(std::string_view text) {
    Transform whole;
    Scanner scanner(text);
    for (scanner.take("none"); !scanner.is_done();) {
        const std::string_view name = scanner.rest().substr(0, scanner.rest().find_first_of("( "));
        if (!scanner.take(name) || !scanner.take("(")) return std::nullopt;
        std::vector<double> numbers;
        while (const std::optional<double> number = scanner.number()) {
            numbers.push_back(*number);
            if (!scanner.take("px")) scanner.take("deg");
        }
        const std::optional<Transform> step = transform_named(name, numbers);
        if (!step || !scanner.take(")")) return std::nullopt;
        whole = whole * *step;
    }
    return whole;
}

std::size_t find_outside_brackets(std::string_view text, std::string_view letters) {
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (depth == 0 && letters.find(letter) != std::string_view::npos) return at;
        if (letter == '(' || letter == '[' || letter == '{') ++depth;
        if ((letter == ')' || letter == ']' || letter == '}') && depth > 0) --depth;
        if (letter == '"' || letter == '\'') {
            const std::size_t end = text.find(letter, at + 1);
            if (end != std::string_view::npos) at = end;
        }
    }
    return text.size();
}

Names split_outside_brackets(std::string_view text, char separator) {
    Names parts;
    while (!text.empty()) {
        const std::size_t end = find_outside_brackets(text, {&separator, 1});
        if (const std::string_view part = trimmed(text.substr(0, end)); !part.empty()) parts.push_back(part);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string_view inside_brackets(std::string_view call) {
    call.remove_prefix(call.find('(') + 1);
    return call.substr(0, find_outside_brackets(call, ")"));
}

std::string_view unquoted(std::string_view text) {
    constexpr std::string_view edges = " \t\n'\"";
    text.remove_prefix(std::min(text.find_first_not_of(edges), text.size()));
    return text.substr(0, text.find_last_not_of(edges) + 1);
}

}  // namespace mazepress
