#include "compiler/svg_reader/style_sheet.hpp"

#include <algorithm>

#include "compiler/diagnostics/limits.hpp"
#include "compiler/words/words.hpp"

namespace mazepress {
namespace {

constexpr std::size_t letters_to_a_part = 200;
constexpr std::size_t attributes_to_a_part = 8;

std::string without_comments(std::string_view css) {
    std::string kept;
    for (std::size_t at = 0; at < css.size();) {
        const std::size_t start = std::min(css.find("/*", at), css.size());
        kept += css.substr(at, start - at);
        at = std::min(css.find("*/", start + 2), css.size()) + 2;
    }
    return kept;
}

void declare(std::string_view declarations, Properties& properties) {
    for (const std::string_view one : split(declarations, ';')) {
        const std::size_t colon = one.find(':');
        if (colon == std::string_view::npos) continue;
        const std::string_view value = trimmed(one.substr(colon + 1, one.find('!') - colon - 1));
        std::string_view& known = properties[trimmed(one.substr(0, colon))];
        // Figma follows each plain colour with one for wide-gamut screens.
        if (known.empty() || !value.starts_with("color(")) known = value;
    }
}

}  // namespace

bool StyleSheet::add(std::string_view css) {
    bool is_whole = true;
    for (const std::string_view rule : split(texts_.emplace_back(without_comments(css)), '}')) {
        const std::size_t brace = rule.find('{');
        is_whole &= !rule.starts_with('@') || rule.starts_with("@font-face");
        if (brace == std::string_view::npos || rule.starts_with('@')) continue;
        for (const std::string_view selector : split(rule.substr(0, brace), ',')) {
            is_whole &= selector.find_first_of(" \t\n>+~[:") == std::string_view::npos &&
                        std::ranges::count(selector, '.') + std::ranges::count(selector, '#') <= 1;
            rules_[std::string(selector)].push_back({count_++, rule.substr(brace + 1)});
        }
    }
    return is_whole;
}

Properties StyleSheet::properties_of(pugi::xml_node element, std::size_t& parts) const {
    Properties properties;
    const auto count = [&](std::string_view text) { parts += text.size() / letters_to_a_part; };
    for (const pugi::xml_attribute attribute : element.attributes())
        count(properties[attribute.name()] = trimmed(attribute.value()));
    parts += properties.size() / attributes_to_a_part;
    const auto apply = [&](const std::string& prefix, const Names& names) {
        std::map<std::size_t, std::string_view> in_order;
        for (const std::string_view name : names) {
            const auto found = rules_.find(prefix + std::string(name));
            if (found == rules_.end() || parts > limits::svg_parts) continue;
            parts += found->second.size();
            for (const Rule& rule : found->second) in_order[rule.order] = rule.declarations;
        }
        for (const auto& [order, declarations] : in_order) {
            count(declarations);
            declare(declarations, properties);
        }
    };
    // From the least specific to the most.
    const std::string tag = element.name();
    apply("", {"*"});
    apply("", {tag});
    for (const auto& [sign, attribute] : {std::pair(".", "class"), std::pair("#", "id")}) {
        const Names names = split(element.attribute(attribute).value(), ' ');
        apply(sign, names);
        apply(tag + sign, names);
    }
    declare(element.attribute("style").value(), properties);
    return properties;
}

}  // namespace mazepress
