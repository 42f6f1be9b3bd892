#include "compiler/readers/roster/names.hpp"

#include <algorithm>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

struct NameParts {
    std::string given;
    std::string family;  ///< Empty if it is not known where the given name ends.
};

bool is_suffix(std::string_view text) {
    return std::ranges::count(Names{"jr", "jnr", "sr", "snr", "ii", "iii", "iv"}, bare_letters(text)) > 0;
}

/// "Quill, Nora" and "Quill, Nora, Jr" are turned round. "Nora Quill, Jr" is not.
NameParts split_at_comma(const std::string& whole) {
    std::vector<std::string> parts;
    std::string suffix;
    for (std::size_t start = 0; start < whole.size();) {
        const std::size_t end = std::min(whole.find(',', start), whole.size());
        const std::string part(trimmed(std::string_view(whole).substr(start, end - start)));
        if (is_suffix(part) && !parts.empty()) {
            suffix += ", " + part;
        } else if (!part.empty()) {
            parts.push_back(part);
        }
        start = end + 1;
    }
    return parts.size() == 2 ? NameParts{parts[1], parts[0] + suffix} : NameParts{whole, ""};
}

/// Splits "VAN DYKE Mary Ann" and "Quill Nora". A longer name with no word in capitals stays whole.
NameParts split_after_surname(const std::string& whole) {
    std::size_t end = 0;
    for (std::size_t next = 0;
         (next = whole.find(' ', end + 1)) != std::string::npos && is_in_capitals(whole.substr(0, next));)
        end = next;
    if (end == 0 || is_in_capitals(whole)) end = std::ranges::count(whole, ' ') == 1 ? whole.find(' ') : 0;
    return end == 0 ? NameParts{whole, ""} : NameParts{whole.substr(end + 1), whole.substr(0, end)};
}

/// The line without the "12. " or "12) " of a numbered list.
std::string unnumbered(const std::string& line) {
    const std::size_t figures = line.find_first_not_of("0123456789");
    const bool is_numbered = figures > 0 && figures <= 3 &&
                             (line.compare(figures, 2, ". ") == 0 || line.compare(figures, 2, ") ") == 0);
    return is_numbered ? line.substr(figures + 2) : line;
}

NameParts split_whole(const std::string& line, NameOrder order) {
    const std::string whole = unnumbered(line);
    NameParts parts = split_at_comma(whole);
    if (!parts.family.empty()) return parts;
    if (order == NameOrder::surname_first) return split_after_surname(whole);
    const std::size_t space = whole.find(' ');
    return std::ranges::count(whole, ' ') == 1 ? NameParts{whole.substr(0, space), whole.substr(space + 1)}
                                               : parts;
}

bool is_a_number(std::string_view cell) {
    return cell.find_first_not_of("0123456789") == std::string_view::npos;
}

/// A column of whole names that stands in for a part may hold the whole name after all, or a number.
std::optional<std::string> whole_name_in(const Columns& columns, const CsvRow& row) {
    const std::string_view whole = cell_of(row, columns.whole);
    const bool stands_in =
        columns.whole == columns.given || std::ranges::count(columns.family, columns.whole) > 0;
    std::vector<Column> parts = columns.family;
    parts.push_back(columns.given);
    std::erase(parts, columns.whole);
    std::erase_if(parts, [&](Column part) { return cell_of(row, part).empty(); });
    const auto held =
        std::ranges::count_if(parts, [&](Column part) { return name_holds(whole, cell_of(row, part)); });
    const bool says_more = held == std::ssize(parts) && whole.find(',') == std::string_view::npos;
    if (whole.empty() || (stands_in ? held == 0 : !says_more)) return std::nullopt;
    return std::string(whole);
}

}  // namespace

bool name_holds(std::string_view name, std::string_view part) {
    const auto spaced = [](std::string_view text) {
        std::string words = fold_case(text);
        std::ranges::replace(words, ',', ' ');
        return " " + single_spaced(words) + " ";
    };
    return spaced(name).find(spaced(part)) != std::string::npos;
}

bool has_every_word(std::string_view name, std::string_view words) {
    return name == words || std::ranges::all_of(split(words, ' '), [&](std::string_view word) {
               return name_holds(name, word);
           });
}

std::vector<std::string> readings_of_name(const Columns& columns, const CsvRow& row) {
    std::vector<std::string> readings;
    for (const Column one : columns.headed_as_names) {
        for (const Column other : columns.headed_as_names)
            readings.push_back(joined_cells(row, {one, columns.particle, other == one ? Column() : other}));
        if (columns.particle) readings.emplace_back(cell_of(row, one));
    }
    return readings;
}

PupilName name_in(const Columns& columns, const CsvRow& row) {
    NameParts parts{std::string(cell_of(row, columns.given)), joined_cells(row, columns.family)};
    std::string formal = single_spaced(parts.given + " " + parts.family);
    if (columns.whole && is_a_number(cell_of(row, columns.whole)) &&
        std::ranges::count(columns.family, columns.whole) > 0)
        parts.family.clear();
    if (!columns.name.empty()) {
        formal = joined_cells(row, columns.name);
        parts = columns.name.size() == 1 ? split_whole(formal, columns.order) : NameParts{formal, ""};
    } else if (const auto whole = whole_name_in(columns, row)) {
        formal = *whole;
        const bool has_preference =
            !joined_cells(row, {columns.preferred_given, columns.preferred_family}).empty();
        const bool has_both_parts =
            columns.whole != columns.given && std::ranges::count(columns.family, columns.whole) == 0;
        if (!has_preference || !has_both_parts) parts = split_whole(formal, NameOrder::given_first);
    }

    const auto prefer = [&](Column column, std::string& part) {
        const std::string_view cell = cell_of(row, column);
        if (is_filled_in(cell)) part = cell;
    };
    prefer(columns.preferred_given, parts.given);
    if (!parts.family.empty() || columns.name.empty()) prefer(columns.preferred_family, parts.family);
    // "Preferred name" may hold all of it.
    const bool is_complete = parts.given.find(' ') != std::string::npos &&
                             is_filled_in(cell_of(row, columns.preferred_given)) &&
                             name_holds(parts.given, parts.family);
    if (is_complete) return {parts.given, std::move(formal)};
    const bool is_known = !parts.family.empty() || columns.name.empty();
    return {single_spaced(parts.given + " " + parts.family), std::move(formal), is_known ? parts.given : ""};
}

}  // namespace mazepress
