#include "compiler/pipeline/1_read/table_cells.hpp"

#include <fmt/format.h>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/pipeline/1_read/typed_lists.hpp"

namespace mazepress {
namespace {

enum class Holds { one, list, words, sentences };

struct FieldHeading {
    std::string_view field;
    std::string_view key;
    Holds holds;
};

constexpr auto fields = std::to_array<FieldHeading>({
    {"words", "trail", Holds::words},
    {"clues", "trail", Holds::sentences},
    {"count_by", "trail", Holds::one},
    {"from", "trail", Holds::one},
    {"to", "trail", Holds::one},
    {"items", "trail", Holds::words},
    {"decoys", "trail", Holds::words},
    {"times", "quiz", Holds::list},
    {"add_to", "quiz", Holds::list},
    {"subtract_from", "quiz", Holds::list},
    {"divide_by", "quiz", Holds::list},
    {"questions", "quiz", Holds::one},
    {"multiples_of", "stones", Holds::one},
    {"bonds_to", "stones", Holds::one},
    {"letter", "stones", Holds::one},
    {"right", "stones", Holds::words},
    {"wrong", "stones", Holds::words},
});

/// "Times table (2-12):" is `times`.
std::string name_in_heading(std::string_view heading) {
    static constexpr auto other_names =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"word", "words"},
                                                                      {"spelling", "words"},
                                                                      {"spellings", "words"},
                                                                      {"spelling_words", "words"},
                                                                      {"spelling_list", "words"},
                                                                      {"week_beginning", "date"},
                                                                      {"week_commencing", "date"},
                                                                      {"clue", "clues"},
                                                                      {"times_table", "times"},
                                                                      {"times_tables", "times"},
                                                                      {"level", "difficulty"},
                                                                      {"groups", "group"},
                                                                      {"wk", "week"}});
    const std::string name = canonical(trimmed(heading.substr(0, heading.find_first_of("(:?*"))));
    const auto other = std::ranges::find(other_names, name, [](const auto& one) { return one.first; });
    return other == other_names.end() ? name : std::string(other->second);
}

/// With a line feed for each line break, and single spaces.
std::string lines_in(std::string text) {
    constexpr std::string_view workbook_break = "\u2028";
    for (std::size_t at = 0; (at = text.find(workbook_break, at)) != std::string::npos;)
        text.replace(at, workbook_break.size(), "\n");
    std::string lines;
    for (const std::string_view line : split(text, '\n'))
        lines.append(lines.empty() ? "" : "\n").append(single_spaced(line));
    return lines;
}

/// A spreadsheet turns 1/2 or 2-5 into a date. That does no harm if it still shows the figures that were
/// typed.
void refuse_if_dated(const TypedCell& cell) {
    if (cell.kind != CellKind::date || cell.text.find_first_not_of("0123456789/-.") == std::string::npos)
        return;
    throw Problem(cell.at,
                  fmt::format("the spreadsheet has turned this cell into the date {}", quote(cell.text)),
                  "type it again with an apostrophe in front, as in '1/2 or '2-5");
}

}  // namespace

std::optional<TableColumn> column_headed(std::string_view heading) {
    const std::string name = name_in_heading(heading);
    if (const auto field = std::ranges::find(fields, name, &FieldHeading::field); field != fields.end())
        return TableColumn{find_key(field->key), field->field};
    const Key* key = find_key(name);
    return key ? std::optional(TableColumn{key}) : std::nullopt;
}

bool is_for_remarks(std::string_view heading) {
    const std::string name = name_in_heading(heading);
    return name.starts_with("x_") ||
           std::ranges::count(Names{"note", "notes", "comment", "comments", "remarks"}, name) > 0;
}

Names field_headings() {
    Names names;
    for (const FieldHeading& one : fields) names.push_back(one.field);
    return names;
}

Node& CellReader::node(Node::Kind kind, Position at, std::string_view text) {
    return tree_.nodes.emplace_back(Node{kind, at, std::string(text)});
}

const Node* CellReader::value_of(const TableColumn& column, const TypedCell& cell) {
    const Key& key = *column.key;
    const bool is_text = key.form.schema.is_text && column.field.empty();
    const bool is_a_label = key.name == "week" || key.name == "group" || key.name == "seed";
    const std::string text = lines_in(is_text && !is_a_label ? cell.text : as_one_value(cell));
    if (is_text) return &node(Node::Kind::scalar, cell.at, text);
    if (!is_a_label) refuse_if_dated(cell);
    const bool is_a_name = text.starts_with('{') && !has_part(text, ":");
    if (text.starts_with('[') || (text.starts_with('{') && !is_a_name)) return yaml(text, cell.at);
    if (!column.field.empty()) return field_value(column.field, text, cell.at);
    if (std::ranges::count(fields, key.name, &FieldHeading::key) > 0) return kind_value(key, text, cell.at);
    const bool takes_a_list = key.role == KeyRole::kind || has_part(key.form.description, "taken in turn");
    if (takes_a_list && text.find_first_of(",;\n") != std::string::npos)
        return list(values_in(text, cell.at), cell.at);
    const std::string word = canonical(text);
    const bool is_short_flag = (word == "y" || word == "n") && key.form.input().widget == Widget::flag;
    return &node(Node::Kind::scalar, cell.at, is_short_flag ? std::string(word == "y" ? "yes" : "no") : text);
}

const Node* CellReader::yaml(const std::string& text, Position at) {
    Diagnostics found;
    YamlTree& tree = trees_.emplace_back();
    if (!found.attempt(
            [&] { tree = parse_yaml(inputs_.add_text(Source::Origin::command_line, "", text), found); })) {
        const Diagnostic first = found.sorted().front();
        throw Problem(at, first.message);
    }
    for (Node& one : tree.nodes) {
        one.at = at;
        one.plain = false;
    }
    return tree.root;
}

const Node* CellReader::list(const Names& items, Position at) {
    Node& all = node(Node::Kind::list, at);
    for (const std::string_view item : items) all.items.push_back(&node(Node::Kind::scalar, at, item));
    return &all;
}

const Node* CellReader::field_value(std::string_view field, const std::string& text, Position at) {
    const Holds holds = std::ranges::find(fields, field, &FieldHeading::field)->holds;
    if (holds == Holds::sentences || (field == "questions" && has_part(text, "=")))
        return list(sentences_in(text), at);
    if (holds == Holds::one) return &node(Node::Kind::scalar, at, text);
    return list(holds == Holds::words ? words_in(text, at, diagnostics_) : values_in(text, at), at);
}

/// "times: 7", "times 7", or for a trail just its words.
const Node* CellReader::kind_value(const Key& key, const std::string& text, Position at) {
    const auto map_of = [&](std::string_view field, std::string_view rest) {
        Node& map = node(Node::Kind::map, at);
        map.items = {&node(Node::Kind::scalar, at, field), rest.starts_with('[')
                                                               ? yaml(std::string(rest), at)
                                                               : field_value(field, std::string(rest), at)};
        return &map;
    };
    if (std::ranges::count(text, ':') > 1) return yaml("{" + text + "}", at);
    for (const FieldHeading& one : fields) {
        const std::size_t size = one.field.size();
        if (one.key != key.name || text.size() <= size || canonical(text.substr(0, size)) != one.field)
            continue;
        // A spelling list may well begin with "to" or "from".
        const bool may_be_a_word = key.name == "trail" && one.field != "count_by";
        if (text[size] == ':' || (text[size] == ' ' && !may_be_a_word))
            return map_of(one.field, trimmed(std::string_view(text).substr(size + 1)));
    }
    if (has_part(text, ":")) return yaml("{" + text + "}", at);
    return key.name == "trail" && canonical(text) != "none" ? map_of("words", text)
                                                            : &node(Node::Kind::scalar, at, text);
}

}  // namespace mazepress
