#include "compiler/readers/svg/style_sheet.hpp"

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/readers/svg/css_colour.hpp"
#include "compiler/readers/svg/scanner.hpp"

namespace mazepress {
namespace {

std::string without_comments(std::string_view css) {
    std::string kept;
    for (std::size_t at = 0; at < css.size();) {
        const std::size_t start = std::min(css.find("/*", at), css.size());
        kept += css.substr(at, start - at);
        at = std::min(css.find("*/", start + 2), css.size()) + 2;
    }
    return kept;
}

/// True for a colour function that we cannot read. Programs write one after a plain colour, which then
/// stands, as Figma does for wide-gamut screens.
bool is_unknown_colour(std::string_view name, std::string_view value) {
    const bool takes_a_colour = name == "fill" || name == "stroke" || name.ends_with("color");
    return takes_a_colour && has_part(value, "(") && !value.starts_with("url(") && !parse_css_colour(value);
}

}  // namespace

void StyleSheet::add(std::string_view css) {
    for (std::string_view rest = texts_.emplace_back(without_comments(css)); !rest.empty();) {
        const std::size_t head_end = find_outside_brackets(rest, "{;");
        const std::string_view head = trimmed(rest.substr(0, head_end));
        const bool has_block = rest.substr(head_end).starts_with('{');
        rest.remove_prefix(std::min(head_end + 1, rest.size()));
        if (head.starts_with("@import")) reading_.omit_shape("svg-links-to-files"_msg);
        if (!has_block) continue;
        const std::string_view block = rest.substr(0, find_outside_brackets(rest, "}"));
        rest.remove_prefix(std::min(block.size() + 1, rest.size()));
        // Rules that start with @ are for fonts, movement and kinds of screen, so they are skipped.
        if (!head.starts_with('@')) add_rule(head, block);
    }
}

void StyleSheet::add_rule(std::string_view selectors, std::string_view declarations) {
    for (const std::string_view text : split_outside_brackets(selectors, ',')) {
        reading_.count(1);
        if (std::optional<Selector> selector = Selector::parse(text)) {
            std::vector<Rule>& rules = rules_[selector->key()];
            rules.push_back({std::move(*selector), count_++, declarations});
        } else {
            reading_.omit_shape("svg-css-rule"_msg(text));
        }
    }
}

std::vector<const StyleSheet::Rule*> StyleSheet::rules_for(const XmlNode& element) {
    std::set<std::string> keys{"*", element.tag, "#" + std::string(element["id"])};
    for (const std::string_view name : split(element["class"], ' ')) keys.insert("." + std::string(name));
    std::vector<const Rule*> matching;
    for (const std::string& key : keys) {
        const auto found = rules_.find(key);
        if (found == rules_.end()) continue;
        for (const Rule& rule : found->second) {
            if (rule.selector.matches(element, tests_)) matching.push_back(&rule);
        }
    }
    if (tests_ > Selector::most_tests) reading_.fail("svg-has-too-many-rules"_msg);
    reading_.count(matching.size());
    std::ranges::sort(matching, {},
                      [](const Rule* rule) { return std::pair(rule->selector.specificity(), rule->order); });
    return matching;
}

std::vector<StyleSheet::Declaration> StyleSheet::declarations_for(const XmlNode& element) {
    std::vector<Declaration> declarations;
    for (const auto& [name, value] : element.attributes) declarations.push_back({name, trimmed(value)});
    const auto declare = [&](std::string_view block) {
        reading_.count(block);
        for (const std::string_view one : split_outside_brackets(block, ';')) {
            const std::size_t colon = one.find(':');
            if (colon == std::string_view::npos) continue;
            const std::string_view value = one.substr(colon + 1);
            declarations.push_back({trimmed(one.substr(0, colon)), trimmed(value.substr(0, value.find('!'))),
                                    has_part(value, "!")});
        }
    };
    for (const Rule* rule : rules_for(element)) declare(rule->declarations);
    declare(element["style"]);
    std::ranges::stable_sort(declarations, {}, &Declaration::is_important);
    return declarations;
}

/// Works out var() and light-dark(). The element and its ancestors must have their variables in `known_`.
std::string_view StyleSheet::resolved(std::string_view value, const XmlNode& element) {
    for (std::size_t round = 0; round < limits::svg_nesting; ++round) {
        const bool is_variable = value.starts_with("var(");
        if (!is_variable && !value.starts_with("light-dark(")) return value;
        reading_.count(value);
        const std::string_view arguments = inside_brackets(value);
        const std::size_t comma = find_outside_brackets(arguments, ",");
        const std::string_view first = trimmed(arguments.substr(0, comma));
        value = is_variable ? "" : first;
        for (const XmlNode* holder = &element; holder && value.empty(); holder = holder->parent)
            value = known_[holder][first];
        if (value.empty()) value = trimmed(arguments.substr(std::min(comma + 1, arguments.size())));
    }
    return "";
}

const Properties& StyleSheet::properties_of(const XmlNode& element) {
    if (const auto found = known_.find(&element); found != known_.end()) return found->second;
    if (element.parent) properties_of(*element.parent);
    const std::vector<Declaration> declarations = declarations_for(element);
    auto& values = known_[&element].values;
    for (const Declaration& declaration : declarations) {
        if (declaration.name.starts_with("--")) values[declaration.name] = declaration.value;
    }
    for (const auto& [name, declared, is_important] : declarations) {
        const std::string_view value = name.starts_with("--") ? "" : resolved(declared, element);
        if (!value.empty() && !(values.contains(name) && is_unknown_colour(name, value)))
            values[name] = value;
    }
    return known_[&element];
}

}  // namespace mazepress
