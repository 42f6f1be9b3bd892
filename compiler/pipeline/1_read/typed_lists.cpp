#include <algorithm>

#include "compiler/pipeline/1_read/table_cells.hpp"

namespace mazepress {
namespace {

constexpr std::string_view figures = "0123456789";

bool has_figures(std::string_view text) {
    return text.find_first_of(figures) != std::string_view::npos;
}

/// The item without any "1. ", "1) " or bullet before it.
std::string_view unmarked(std::string_view item) {
    const std::size_t numeral = std::min(item.find_first_not_of(figures), item.size());
    for (const std::string_view mark : numeral > 0 ? Names{". ", ") "} : Names{"- ", "• ", "* "}) {
        if (item.substr(numeral).starts_with(mark)) return item.substr(numeral + mark.size());
    }
    return item;
}

/// A comma between figures is part of a number, if the list is parted by anything else.
std::string_view separator_of(std::string_view line) {
    for (const std::string_view separator : {";", "،", "、"}) {
        if (has_part(line, separator)) return separator;
    }
    if (!has_figures(line))
        return !has_part(line, ",") && (has_part(line, " / ") || std::ranges::count(line, '/') > 1) ? "/"
                                                                                                    : ",";
    const bool is_spaced_numbers = has_part(line, ",") && has_part(line, " ") && !has_part(line, ", ") &&
                                   line.find_first_not_of("0123456789, ") == std::string_view::npos;
    if (is_spaced_numbers) return " ";
    return has_part(line, ", ") ? ", " : ",";
}

template <class Separator>
Names parts_of(std::string_view text, Separator separator) {
    Names items;
    for (const std::string_view line : split(text, '\n')) {
        for (std::string_view item : split(line, separator(line))) {
            if (item.ends_with(',')) item.remove_suffix(1);
            if (!item.empty()) items.push_back(unmarked(item));
        }
    }
    return items;
}

/// "a, b and c" has three, and so does "a, b, and c".
void part_the_last_two(Names& items) {
    const std::string_view last = items.back();
    items.pop_back();
    const Names two = last.starts_with("and ") ? Names{last.substr(4)}
                                               : split(last, has_part(last, " & ") ? " & " : " and ");
    items.insert(items.end(), two.begin(), two.end());
}

/// "x3", "3x" and "3s" are the three times table.
std::string_view bare_number(std::string_view item) {
    const std::size_t first = item.find_first_of(figures);
    if (first == std::string_view::npos) return item;
    const std::size_t end = std::min(item.find_first_not_of(figures, first), item.size());
    const Names trimmings{"", "x", "X", "×", "÷", "s", "'s", "’s"};
    const auto is_a_trimming = [&](std::string_view part) {
        return std::ranges::count(trimmings, trimmed(part)) > 0;
    };
    return is_a_trimming(item.substr(0, first)) && is_a_trimming(item.substr(end))
               ? item.substr(first, end - first)
               : item;
}

void refuse_split_thousands(const Names& items, Position at) {
    const auto is_the_end_of_one = [](std::string_view item) {
        return item.size() == 3 && item.starts_with("00");
    };
    if (items.size() > 1 && std::ranges::any_of(items, is_the_end_of_one))
        throw Problem(at, "comma-in-doubt"_msg);
}

}  // namespace

Names values_in(std::string_view text, Position at) {
    Names items = parts_of(text, separator_of);
    if (items.empty()) return items;
    part_the_last_two(items);
    if (items.size() == 1) items = split(bare_number(items.front()), ' ');
    refuse_split_thousands(items, at);
    std::ranges::transform(items, items.begin(), bare_number);
    return items;
}

Names words_in(std::string_view text, Position at, Diagnostics& diagnostics) {
    Names items = parts_of(text, separator_of);
    const std::size_t parted = items.size();
    if (parted > 1 && !has_part(text, "\n") && !has_part(text, ";")) part_the_last_two(items);
    if (items.size() == 1 && items.front() == text && has_part(text, " ")) {
        items = split(text, ' ');
        if (items.size() == 2) throw Problem(at, "one-item-or-two"_msg(text));
    }
    if (items.size() > parted) diagnostics.note(at, "read-as-items"_msg(text, items.size()));
    refuse_split_thousands(items, at);
    const auto has_a_stop = [](std::string_view item) { return has_part(item, "."); };
    if (items.size() > 1 && items.back().size() > 1 && items.back().find('.') == items.back().size() - 1 &&
        std::ranges::count_if(items, has_a_stop) == 1)
        items.back().remove_suffix(1);
    return items;
}

Names sentences_in(std::string_view text) {
    return parts_of(text, [](std::string_view line) {
        const auto is_a_sum = [](std::string_view part) { return has_part(part, "="); };
        return !has_part(line, ";") && std::ranges::all_of(split(line, ", "), is_a_sum) ? ", " : ";";
    });
}

}  // namespace mazepress
