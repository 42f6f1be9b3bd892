#include "compiler/foundation/words/words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/foundation/unicode/unicode.hpp"

namespace mazepress {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> table((a.size() + 1) * (b.size() + 1));
    const auto at = [&](std::size_t i, std::size_t j) -> std::size_t& {
        return table[i * (b.size() + 1) + j];
    };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                at(i, j) = i + j;
                continue;
            }
            at(i, j) = std::min(
                {at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
            }
        }
    }
    return table.back();
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

Names split(std::string_view text, char separator) {
    return split(text, std::string_view(&separator, 1));
}

Names split(std::string_view text, std::string_view separator) {
    Names parts;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        if (const std::string_view part = trimmed(text.substr(start, end - start)); !part.empty())
            parts.push_back(part);
        start = end + separator.size();
    }
    return parts;
}

bool has_part(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::optional<std::size_t> place_among(std::span<const std::string_view> names, std::string_view word) {
    const auto found = std::ranges::find(names, word);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - names.begin()));
}

std::string canonical(std::string_view word) {
    std::string result;
    for (const char letter : single_spaced(word)) {
        if (letter != ' ' && letter != '-' && letter != '_') {
            result += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        } else if (!result.ends_with('_')) {
            result += '_';
        }
    }
    if (result == "color" || result == "colors") result.insert(4, "u");
    if (result == "premium_color") result = "premium_colour";
    return result;
}

std::optional<std::string_view> closest(std::string_view word, const Names& names) {
    const std::string typed = canonical(word);
    std::optional<std::string_view> nearest;
    constexpr std::size_t most_slips = 3;
    constexpr std::size_t letters_per_slip = 3;
    std::size_t within = std::min(most_slips, (typed.size() + 1) / letters_per_slip) + 1;
    for (const std::string_view name : names) {
        if (typed.size() >= name.size() + within || name.size() >= typed.size() + within) continue;
        if (const std::size_t distance = edit_distance(typed, canonical(name)); distance < within) {
            nearest = name;
            within = distance;
        }
    }
    return nearest;
}

std::string listed(const Names& names, std::string_view last, std::string_view quote) {
    std::string text;
    for (std::size_t at = 0; at < names.size(); ++at) {
        if (at > 0) text += at + 1 == names.size() ? fmt::format(" {} ", last) : ", ";
        text += fmt::format("{0}{1}{0}", quote, names[at]);
    }
    return text;
}

std::string in_a_line(const std::vector<std::string>& items) {
    std::string line;
    for (const std::string& item : items) line.append(line.empty() ? "" : ", ").append(item);
    return line;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 60;
    if (text.size() <= longest) return fmt::format("'{}'", text);
    std::size_t end = longest;
    while (end > 0 && (text[end] & 0xC0) == 0x80) --end;  // Never cut inside a UTF-8 character.
    return fmt::format("'{}...'", text.substr(0, end));
}

std::string with_commas(std::size_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string counted(std::size_t number, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string decimal(double number, int places) {
    std::string text = fmt::format("{:.{}f}", number, places);
    if (places > 0) text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace mazepress
