#include "compiler/foundation/typed/diagrams.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <optional>
#include <utility>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

using Diagrams = std::vector<Diagram>;
using Drawn = Diagram::Kind;

constexpr int most_in_a_heap = 30;

/// What stands in the brackets after the first word. Each reader gives nothing if it is spoilt.
struct Details {
    std::string_view text;
    const IsPicture& is_picture;

    /// The parts between plus signs or, if there are none, between spaces.
    Names items() const { return split(text, has_part(text, "+") ? '+' : ' '); }
};

std::optional<int> whole_between(std::string_view text, int least, int most) {
    const std::optional<int> number = parse_whole(trimmed(text));
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

/// "5 apple" as its count and its name.
std::optional<std::pair<int, std::string>> counted_picture(std::string_view text,
                                                           const IsPicture& is_picture) {
    const std::size_t space = std::min(text.find(' '), text.size());
    const std::optional<int> count = whole_between(text.substr(0, space), 1, most_in_a_heap);
    std::string_view name = trimmed(text.substr(space));
    for (const std::string_view plural : {"s", "es"}) {
        const std::string_view one = name.substr(0, name.size() - plural.size());
        if (name.ends_with(plural) && !is_picture(name) && is_picture(one)) name = one;
    }
    return count && is_picture(name) ? std::optional(std::pair(*count, std::string(name))) : std::nullopt;
}

Diagrams read_picture(const Details& details) {
    if (!details.is_picture(details.text)) return {};
    return {{Drawn::picture, {}, {std::string(details.text)}}};
}

Diagrams read_pictures(const Details& details) {
    const auto heap = counted_picture(details.text, details.is_picture);
    return heap ? Diagrams(static_cast<std::size_t>(heap->first), {Drawn::picture, {}, {heap->second}})
                : Diagrams();
}

Diagrams read_rows(const Details& details) {
    Diagram rows{Drawn::rows};
    for (const std::string_view part : split(details.text, '+')) {
        const auto row = counted_picture(part, details.is_picture);
        if (!row) return {};
        rows.numbers.push_back(row->first);
        rows.texts.push_back(row->second);
    }
    return rows.numbers.empty() ? Diagrams() : Diagrams{rows};
}

Diagrams read_dice(const Details& details) {
    Diagrams dice;
    for (const std::string_view item : details.items()) {
        const std::optional<int> spots = whole_between(item, 1, 6);
        if (!spots) return {};
        dice.push_back({Drawn::die, {*spots}});
    }
    return dice;
}

/// A number over ten fills a frame and goes on in the next.
Diagrams read_ten_frames(const Details& details) {
    constexpr std::string_view in_pairs = " in pairs";
    const bool is_paired = details.text.ends_with(in_pairs);
    Diagrams frames;
    for (const std::string_view item :
         split(details.text.substr(0, details.text.size() - (is_paired ? in_pairs.size() : 0)), '+')) {
        const std::optional<int> counters = whole_between(item, 0, most_in_a_heap);
        if (!counters) return {};
        for (int laid = 0; laid == 0 || laid < *counters; laid += 10)
            frames.push_back({Drawn::ten_frame, {std::min(10, *counters - laid), is_paired ? 1 : 0}});
    }
    return frames;
}

Diagrams read_blocks(const Details& details) {
    const std::optional<int> number = whole_between(details.text, 1, 99);
    return number ? Diagrams{{Drawn::blocks, {*number}}} : Diagrams();
}

/// A value may have a space in it, as "20 ct" has, so only a plus sign is sure to part two.
template <Drawn kind>
Diagrams read_money(const Details& details) {
    constexpr std::size_t longest_value = 8;
    const Names items =
        std::ranges::all_of(details.items(), has_any_digit) ? details.items() : Names{details.text};
    Diagrams money;
    for (const std::string_view item : items) {
        if (!has_any_digit(item) || count_characters(item) > longest_value) return {};
        money.push_back({kind, {}, {std::string(item)}});
    }
    return money;
}

Diagrams read_clock(const Details& details) {
    const Names parts = split(details.text, has_part(details.text, ":") ? ':' : '.');
    if (parts.size() != 2 || parts[1].size() != 2) return {};
    const std::optional<int> hour = whole_between(parts[0], 0, 24);
    const std::optional<int> minute = whole_between(parts[1], 0, 59);
    return hour && minute ? Diagrams{{Drawn::clock, {*hour, *minute}}} : Diagrams();
}

/// More than one whole fills a shape and goes on in the next.
template <Drawn kind>
Diagrams read_share(const Details& details) {
    constexpr int most_parts = 20;
    constexpr int most_wholes = 4;
    const Names parts = split(details.text, '/');
    const std::optional<int> all = parts.size() == 2 ? whole_between(parts[1], 1, most_parts) : std::nullopt;
    const std::optional<int> shaded = all ? whole_between(parts[0], 0, most_wholes * *all) : std::nullopt;
    Diagrams wholes;
    for (int laid = 0; shaded && (laid == 0 || laid < *shaded); laid += *all)
        wholes.push_back({kind, {std::min(*all, *shaded - laid), *all}});
    return wholes;
}

Diagrams read_shape(const Details& details) {
    constexpr int looks = 6;
    static constexpr auto corners = std::to_array<std::pair<std::string_view, int>>({{"circle", 0},
                                                                                     {"oval", 0},
                                                                                     {"triangle", 3},
                                                                                     {"square", 4},
                                                                                     {"rectangle", 4},
                                                                                     {"pentagon", 5},
                                                                                     {"hexagon", 6},
                                                                                     {"heptagon", 7},
                                                                                     {"octagon", 8}});
    const Names parts = split(details.text, ' ');
    const auto shape = std::ranges::find(corners, parts.front(), [](const auto& one) { return one.first; });
    const std::optional<int> look = parts.size() == 1 ? 1 : whole_between(parts[1], 1, looks);
    if (shape == corners.end() || !look || parts.size() > 2) return {};
    return {{Drawn::shape, {shape->second, *look - 1}, {std::string(shape->first)}}};
}

/// "5 cm × 3 cm". Each number is in hundredths. A side that is not given, such as "?", is drawn a little
/// shorter than the first that is.
template <Drawn kind, std::size_t fewest, std::size_t most>
Diagrams read_sides(const Details& details) {
    Diagram figure{kind};
    Names sides{details.text};
    for (const std::string_view between : {"×", " by ", " x "}) {
        if (sides.size() == 1) sides = split(details.text, between);
    }
    for (const std::string_view side : sides) {
        const std::optional<double> length =
            parse_number(side.substr(0, side.find_first_not_of("0123456789.,")));
        figure.numbers.push_back(static_cast<int>(std::lround(100 * std::min(length.value_or(0), 1e6))));
        figure.texts.emplace_back(side);
    }
    const auto given = std::ranges::find_if(figure.numbers, [](int length) { return length > 0; });
    if (sides.size() < fewest || sides.size() > most || given == figure.numbers.end()) return {};
    std::ranges::replace(figure.numbers, 0, std::max(1, *given * 2 / 3));
    const std::vector<int>& lengths = figure.numbers;
    const bool has_no_corner =
        kind == Drawn::l_shape && (lengths[2] >= lengths[0] || lengths[3] >= lengths[1]);
    return has_no_corner ? Diagrams() : Diagrams{figure};
}

std::optional<int> degrees_in(std::string_view text) {
    constexpr std::string_view sign = "°";
    return whole_between(text.ends_with(sign) ? text.substr(0, text.size() - sign.size()) : text, 1, 359);
}

Diagrams read_angle(const Details& details) {
    const std::optional<int> degrees = degrees_in(details.text);
    return degrees ? Diagrams{{Drawn::angles, {*degrees}, {""}}} : Diagrams();
}

/// "130 + ?". The angles that are given as a letter or a question mark share what the others leave of
/// `total`.
template <Drawn kind, int total>
Diagrams read_angles(const Details& details) {
    constexpr std::size_t most_angles = 5;
    Diagram figure{kind};
    for (const std::string_view item : details.items()) {
        const std::optional<int> degrees = degrees_in(item);
        if (!degrees && count_characters(item) > 1) return {};
        figure.numbers.push_back(degrees.value_or(0));
        figure.texts.push_back(degrees ? std::to_string(*degrees) + "°" : std::string(item));
    }
    const auto unknown = static_cast<int>(std::ranges::count(figure.numbers, 0));
    const int left = total - std::accumulate(figure.numbers.begin(), figure.numbers.end(), 0);
    const bool has_its_count =
        kind == Drawn::angles ? figure.numbers.size() <= most_angles : figure.numbers.size() == 3;
    if (!has_its_count || figure.numbers.size() < 2 || (unknown == 0 ? left != 0 : left < unknown)) return {};
    if (unknown > 0) std::ranges::replace(figure.numbers, 0, left / unknown);
    return {figure};
}

struct DiagramName {
    std::string_view name;
    Diagrams (*read)(const Details&);
};

constexpr auto diagram_names = std::to_array<DiagramName>({
    {"picture", read_picture},
    {"pictures", read_pictures},
    {"rows", read_rows},
    {"dice", read_dice},
    {"ten_frame", read_ten_frames},
    {"blocks", read_blocks},
    {"coins", read_money<Drawn::coin>},
    {"notes", read_money<Drawn::note>},
    {"bills", read_money<Drawn::note>},
    {"clock", read_clock},
    {"pie", read_share<Drawn::pie>},
    {"bar", read_share<Drawn::bar>},
    {"shape", read_shape},
    {"rectangle", read_sides<Drawn::rectangle, 2, 2>},
    {"right_triangle", read_sides<Drawn::right_triangle, 2, 3>},
    {"l_shape", read_sides<Drawn::l_shape, 4, 4>},
    {"angle", read_angle},
    {"corner_angles", read_angles<Drawn::angles, 90>},
    {"line_angles", read_angles<Drawn::angles, 180>},
    {"point_angles", read_angles<Drawn::angles, 360>},
    {"triangle_angles", read_angles<Drawn::triangle_angles, 180>},
});

class DiagramReader {
public:
    DiagramReader(std::string_view text, const IsPicture& is_picture)
        : rest_(text), is_picture_(is_picture) {}

    Pictured read() && {
        while (!rest_.empty()) {
            if (take_brackets() || take_emoji()) continue;
            words_ += rest_.front();
            rest_.remove_prefix(1);
        }
        (found_.diagrams.empty() ? found_.above : found_.below) = trimmed(words_);
        return std::move(found_);
    }

private:
    bool take_brackets() {
        const std::size_t end = rest_.starts_with('(') ? rest_.find(')') : std::string_view::npos;
        if (end == std::string_view::npos) return false;
        const std::string_view inside = trimmed(rest_.substr(1, end - 1));
        const std::size_t space = inside.find(' ');
        if (space == std::string_view::npos) return false;
        const auto named =
            std::ranges::find(diagram_names, canonical(inside.substr(0, space)), &DiagramName::name);
        if (named == diagram_names.end()) return false;
        const Diagrams diagrams = named->read({trimmed(inside.substr(space)), is_picture_});
        if (diagrams.empty() || diagrams.size() > most_in_a_heap) {
            found_.spoilt.emplace_back(rest_.substr(0, end + 1));
            return false;
        }
        add(diagrams, end + 1);
        return true;
    }

    /// Older symbols, such as ✓ and ★, stay text unless a selector asks for their picture.
    bool take_emoji() {
        constexpr std::int32_t first_symbol = 0x2300;
        constexpr std::int32_t first_emoji = 0x1F000;
        std::size_t size = 0;
        const std::int32_t character = next_character(rest_, size);
        if (character < first_symbol) return false;
        const std::string emoji = graphemes(rest_.substr(0, rest_.find(' '))).front();
        if ((character < first_emoji && !has_part(emoji, "\uFE0F")) || !is_picture_(emoji)) return false;
        add({{Drawn::picture, {}, {emoji}}}, emoji.size());
        return true;
    }

    /// Words before the first picture go above, and so do any between pictures that are too long for a sign.
    void add(const Diagrams& diagrams, std::size_t typed) {
        constexpr std::size_t longest_sign = 4;
        const std::string words(trimmed(words_));
        if (!found_.diagrams.empty() && !words.empty() && count_characters(words) <= longest_sign) {
            found_.diagrams.push_back({Drawn::sign, {}, {words}});
        } else if (!words.empty()) {
            found_.above += (found_.above.empty() ? "" : " ") + words;
        }
        words_.clear();
        found_.diagrams.insert(found_.diagrams.end(), diagrams.begin(), diagrams.end());
        rest_.remove_prefix(typed);
    }

    std::string_view rest_;
    const IsPicture& is_picture_;
    std::string words_;
    Pictured found_;
};

}  // namespace

Pictured read_diagrams(std::string_view text, const IsPicture& is_picture) {
    // Every symbol and emoji that could be a picture starts with one of these bytes.
    if (text.find_first_of("(\xE2\xF0") == std::string_view::npos) return {std::string(text)};
    return DiagramReader(text, is_picture).read();
}

Pictured read_diagrams(std::string_view text) {
    return read_diagrams(text, [](std::string_view) { return true; });
}

}  // namespace mazepress
