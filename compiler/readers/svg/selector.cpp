#include "compiler/readers/svg/selector.hpp"

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/svg/scanner.hpp"

namespace mazepress {
namespace {

constexpr std::string_view combinators = " \t\n>+~";

/// Tests a pseudo-class, or gives none if we do not know it. Nothing on paper is under a pointer.
std::optional<bool> is_in_state(const XmlNode& element, std::string_view state) {
    if (state == "root") return !element.parent;
    if (state == "first-child") return !element.previous;
    if (state == "last-child") return element.parent && element.parent->children.back() == &element;
    if (state == "hover" || state == "active" || state == "focus" || state == "visited") return false;
    return std::nullopt;
}

bool compares(std::string_view found, char comparison, std::string_view wanted) {
    switch (comparison) {
        case '=': return found == wanted;
        case '~': return std::ranges::count(split(found, ' '), wanted) > 0;
        case '^': return found.starts_with(wanted);
        case '$': return found.ends_with(wanted);
        case '*': return has_part(found, wanted);
        default: return true;
    }
}

}  // namespace

bool Selector::Test::is_true_of(const XmlNode& element) const {
    switch (kind) {
        case Kind::tag: return name == "*" || element.tag == name;
        case Kind::id: return element["id"] == name;
        case Kind::class_name: return compares(element["class"], '~', name);
        case Kind::state: return is_in_state(element, name).value_or(false);
        default: return element.attributes.contains(name) && compares(element[name], comparison, value);
    }
}

std::optional<Selector::Test> Selector::take_test(std::string_view& text) {
    const char sign = text.front();
    const std::size_t end =
        std::min(sign == '[' ? text.find(']') : text.find_first_of(" \t\n>+~.#:[", 1), text.size());
    const std::string_view whole = text.substr(0, end);
    const std::string_view name = whole.substr(1);
    text.remove_prefix(std::min(end + (sign == '[' ? 1 : 0), text.size()));
    if (sign == '#') return Test{Test::Kind::id, name};
    if (sign == '.') return Test{Test::Kind::class_name, name};
    if (sign == ':')
        return is_in_state({}, name) ? std::optional(Test{Test::Kind::state, name}) : std::nullopt;
    if (sign != '[') return Test{Test::Kind::tag, whole};
    const std::size_t equals = name.find('=');
    if (equals == std::string_view::npos) return Test{Test::Kind::attribute, trimmed(name)};
    const std::size_t name_end = name.find_first_of("=~^$*|");
    if (name[name_end] == '|') return std::nullopt;
    return Test{Test::Kind::attribute, trimmed(name.substr(0, name_end)), name[name_end],
                unquoted(name.substr(equals + 1))};
}

std::optional<Selector> Selector::parse(std::string_view text) {
    Selector selector;
    selector.steps_.push_back({' '});
    while (!text.empty()) {
        if (const std::size_t gap = std::min(text.find_first_not_of(combinators), text.size()); gap > 0) {
            const std::string_view sign = trimmed(text.substr(0, gap));
            selector.steps_.push_back({sign.empty() ? ' ' : sign.front()});
            text.remove_prefix(gap);
            continue;
        }
        const std::optional<Test> test = take_test(text);
        if (!test || selector.steps_.size() > limits::svg_nesting) return std::nullopt;
        selector.steps_.back().tests.push_back(*test);
        const std::size_t rank = test->kind == Test::Kind::tag ? 2 : 1;
        selector.specificity_.at(test->kind == Test::Kind::id ? 0 : rank) += test->name == "*" ? 0 : 1;
    }
    if (std::ranges::any_of(selector.steps_, [](const Step& step) { return step.tests.empty(); }))
        return std::nullopt;
    return selector;
}

std::string Selector::key() const {
    for (const auto& [kind, sign] : {std::pair(Test::Kind::id, "#"), std::pair(Test::Kind::class_name, "."),
                                     std::pair(Test::Kind::tag, "")}) {
        const auto found = std::ranges::find(steps_.back().tests, kind, &Test::kind);
        if (found != steps_.back().tests.end()) return sign + std::string(found->name);
    }
    return "*";
}

bool Selector::matches(const XmlNode& element, std::size_t step, std::size_t& tests) const {
    constexpr std::size_t letters_to_a_test = 50;
    for (const Test& test : steps_[step].tests) {
        tests +=
            1 + element[test.kind == Test::Kind::class_name ? "class" : test.name].size() / letters_to_a_test;
        if (tests > most_tests || !test.is_true_of(element)) return false;
    }
    if (step == 0) return true;
    const char combinator = steps_[step].combinator;
    const auto next = combinator == '+' || combinator == '~' ? &XmlNode::previous : &XmlNode::parent;
    for (const XmlNode* other = element.*next; other && tests <= most_tests; other = other->*next) {
        if (matches(*other, step - 1, tests)) return true;
        if (combinator == '>' || combinator == '+') break;
    }
    return false;
}

}  // namespace mazepress
