#include <fmt/format.h>

#include "compiler/foundation/words/numbers.hpp"
#include "compiler/pipeline/1_read/types/types.hpp"

namespace mazepress {
namespace {

constexpr auto named_papers =
    std::to_array<std::pair<std::string_view, Size>>({{"letter", {8.5 * inch, 11 * inch}},
                                                      {"legal", {8.5 * inch, 14 * inch}},
                                                      {"tabloid", {11 * inch, 17 * inch}},
                                                      {"a0", {841, 1189}},
                                                      {"a1", {594, 841}},
                                                      {"a2", {420, 594}},
                                                      {"a3", {297, 420}},
                                                      {"a4", {210, 297}},
                                                      {"a5", {148, 210}},
                                                      {"a6", {105, 148}},
                                                      {"b4", {250, 353}},
                                                      {"b5", {176, 250}}});

constexpr double shortest_side = inch;
constexpr double longest_side = 200 * inch;  // The largest page that PDF allows.

std::optional<Size> read_paper_size(const Value& value, std::string_view typed) {
    const auto sides = split_dimensions(typed);
    const auto width = sides ? parse_length(sides->first) : std::nullopt;
    const auto height = sides ? parse_length(sides->second) : std::nullopt;
    if (!width || !height) return std::nullopt;
    const auto unit = height->unit ? height->unit : width->unit;
    if (!unit)
        throw Problem(value.at(),
                      "paper-without-unit"_msg(typed, std::max(width->number, height->number) < 50));
    const Size size{width->millimetres(*unit), height->millimetres(*unit)};
    if (std::min(size.width, size.height) < shortest_side || std::max(size.width, size.height) > longest_side)
        value.refuse("a-paper-within-limits"_msg);
    return size;
}

double read_margin(const Value& value, const Type<double>& length) {
    const double millimetres = length.read(value);
    if (const auto bare = parse_number(value.node.text); bare && *bare > 0 && *bare < 3)
        value.diagnostics.warning(value.at(), "margin-without-unit"_msg(value.node.text));
    return millimetres;
}

}  // namespace

std::optional<Paper> paper_called(std::string_view name) {
    for (const auto& [known, size] : named_papers) {
        if (name == known || name == fmt::format("us_{}", known)) return Paper{size, std::string(known)};
    }
    return std::nullopt;
}

Type<Paper> paper_type() {
    Names names;
    for (const auto& paper : named_papers) names.push_back(paper.first);
    const std::string size_pattern = fmt::format("{0} *([xX×*]|by) *{0}", schema::length_pattern());
    return {{in_markdown(names) + "; or a size such as `6x9in` or `210x297mm`",
             schema::any_of({schema::one_word_of(names), schema::matching(size_pattern)}),
             [=] {
                 return Input{Widget::choice, choices_of(names), "6x9in"};
             }},
            [=](const Value& value) -> Paper {
                const Message expected = "a-paper"_msg;
                const std::string typed = value.word(expected);
                const std::string name = canonical(typed);
                if (const std::optional<Paper> named = paper_called(name)) return *named;
                if (const auto size = read_paper_size(value, typed)) return {*size, typed};
                if (name.ends_with("landscape") || name.ends_with("portrait"))
                    value.refuse(expected, "orientation-is-a-key"_msg);

                value.refuse(expected,
                             closest(typed, names) ? near_miss(typed, names) : "use-a-paper"_msg(names));
            }};
}

Type<MarginSides> margin_type() {
    const Type<double> length = length_type(0, 1000);
    const Names sides{"top", "right", "bottom", "left"};
    std::vector<schema::Field> fields;
    for (const std::string_view side : sides) fields.push_back({side, length.form.schema});
    return {{"a length, or `{top, right, bottom, left}`",
             schema::any_of({length.form.schema, schema::map_of(fields)}),
             [] {
                 return Input{.fields = {{"top"}, {"right"}, {"bottom"}, {"left"}}};
             }},
            [=](const Value& value) {
                MarginSides margins;
                if (!value.is_map()) {
                    margins.fill(read_margin(value, length));
                    return margins;
                }
                std::vector<Field> readers;
                for (std::size_t side = 0; side < sides.size(); ++side) {
                    readers.push_back({sides[side], [&, side](const Value& one) {
                                           margins[side] = read_margin(one, length);
                                       }});
                }
                value.read_fields(readers);
                return margins;
            }};
}

Type<FontChoice> font_type() {
    return {{"a family's name, or a `.ttf` or `.otf` file", schema::text(),
             [] {
                 return Input{Widget::choice,
                              choices_of({"Andika", "DejaVu Sans", "DejaVu Serif"}),
                              "Noto Sans",
                              {".ttf", ".otf", ".ttc"}};
             }},
            [](const Value& value) -> FontChoice {
                const std::string name = value.text();
                if (trimmed(name).empty()) value.refuse("a-font"_msg);
                const bool is_file = name.find('/') != std::string::npos ||
                                     std::ranges::any_of(Names{".ttf", ".otf", ".ttc", ".woff", ".woff2"},
                                                         [&](std::string_view ending) {
                                                             return canonical(name).ends_with(ending);
                                                         });
                return {is_file ? value.path() : name, is_file};
            }};
}

}  // namespace mazepress
