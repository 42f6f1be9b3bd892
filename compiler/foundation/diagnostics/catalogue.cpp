#include "compiler/foundation/diagnostics/catalogue.hpp"

#include <algorithm>
#include <stdexcept>

#include "compiler/foundation/words/spans.hpp"

namespace mazepress {
namespace {

std::map<std::string_view, CatalogueEntry> read_catalogue(std::string_view file) {
    constexpr std::string_view hint_mark = "hint: ";
    std::map<std::string_view, CatalogueEntry> entries;
    CatalogueEntry* entry = nullptr;
    for (std::string_view line : split(file, '\n')) {
        const bool is_indented = line.data() > file.data() && *(line.data() - 1) == ' ';
        if (!is_indented && line.starts_with('#')) continue;
        if (!is_indented || !entry) {
            const std::string_view head = line.substr(0, line.find(':'));
            const std::string_view code = head.substr(0, head.find('('));
            entry = &entries[code];
            if (code != head)
                entry->parameters = split(head.substr(0, head.size() - 1).substr(code.size() + 1), ',');
            entry->text = trimmed(line.substr(head.size() + 1));
        } else if (line.starts_with(hint_mark)) {
            entry->hint = line.substr(hint_mark.size());
        } else {
            (entry->hint.empty() ? entry->text : entry->hint).append(" ").append(line);
        }
    }
    return entries;
}

/// The place of the first `wanted` that is neither escaped nor inside braces, or else the pattern's size.
std::size_t find_outermost(std::string_view pattern, char wanted) {
    int depth = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == wanted && depth == 0) return at;
        if (pattern[at] == '{') ++depth;
        if (pattern[at] == '}') --depth;
        if (pattern[at] == '\\') ++at;
    }
    return pattern.size();
}

/// What a choice goes by: a number's value, the size of a list or a text, and 1 or 0 for the rest.
struct Amount {
    double operator()(std::monostate) const { return 0; }
    double operator()(const std::string& text) const { return static_cast<double>(text.size()); }
    double operator()(const Argument::List& items) const { return static_cast<double>(items.size()); }
    double operator()(const Message& phrase) const { return phrase ? 1 : 0; }
    double operator()(auto number) const { return static_cast<double>(number); }
};

std::string styled_number(double number, std::string_view style) {
    constexpr double millimetres_to_the_inch = 25.4;
    if (style == "commas") return with_commas(static_cast<std::size_t>(number));
    if (style == "inches") return decimal(number / millimetres_to_the_inch, 3);
    return style.empty() ? decimal(number) : decimal(number, style.front() - '0');
}

std::string styled_text(const std::string& text, std::string_view style) {
    if (style == "a") return (text.find_first_of("aeiou") == 0 ? "an " : "a ") + text;
    return style == "quote" ? quote(text) : text;
}

class Wording {
public:
    void add_message(const Message& message, std::string CatalogueEntry::*pattern) {
        if (message) add_pattern(entry_of(message).*pattern, message);
    }

    std::vector<Passage> passages{Passage{}};

private:
    void add(std::string_view text) { passages.back().text += text; }
    void open_or_close_setting() { passages.push_back({"", !passages.back().is_setting}); }

    void add_pattern(std::string_view pattern, const Message& message) {
        for (std::size_t at = 0; at < pattern.size(); ++at) {
            if (pattern[at] == '{') {
                const std::string_view blank =
                    pattern.substr(at + 1, find_outermost(pattern.substr(at + 1), '}'));
                add_blank(blank, message);
                at += blank.size() + 1;
            } else if (pattern[at] == '`') {
                open_or_close_setting();
            } else {
                if (pattern[at] == '\\') ++at;
                add(pattern.substr(at, 1));
            }
        }
    }

    /// Adds what stands between a pair of braces.
    void add_blank(std::string_view blank, const Message& message) {
        const std::string_view name = blank.substr(0, blank.find_first_of(":?#"));
        const Argument& argument = message.arguments[place_among(entry_of(message).parameters, name).value()];
        const std::string_view rest = blank.substr(name.size());
        if (rest.empty() || rest.front() == ':') return add_argument(argument, split(rest, ':'));
        const double amount = std::visit(Amount{}, argument.value);
        const std::size_t bar = find_outermost(rest, '|');
        if (rest.front() == '#' ? amount == 1 : amount != 0) {
            add_pattern(rest.substr(1, bar - 1), message);
        } else if (bar < rest.size()) {
            add_pattern(rest.substr(bar + 1), message);
        }
    }

    void add_argument(const Argument& argument, std::span<const std::string_view> styles) {
        const std::string_view style = styles.empty() ? "" : styles.front();
        if (const auto* items = std::get_if<Argument::List>(&argument.value)) {
            add_list(*items, style, styles.subspan(styles.empty() ? 0 : 1));
        } else if (const auto* phrase = std::get_if<Message>(&argument.value)) {
            add_message(*phrase, style == "hint" ? &CatalogueEntry::hint : &CatalogueEntry::text);
        } else if (const auto* text = std::get_if<std::string>(&argument.value)) {
            if (style == "key") open_or_close_setting();
            add(styled_text(*text, style));
            if (style == "key") open_or_close_setting();
        } else {
            add(styled_number(std::visit(Amount{}, argument.value), style));
        }
    }

    void add_list(const Argument::List& items, std::string_view style,
                  std::span<const std::string_view> item_styles) {
        if (style == "spans") {
            std::vector<std::size_t> numbers;
            for (const Argument& item : items)
                numbers.push_back(static_cast<std::size_t>(std::get<std::int64_t>(item.value)));
            return add(as_spans(numbers));
        }
        // A style that ends in a plus sign stands between all the items, and not just the last two.
        const bool joins_all = style.ends_with('+');
        const std::string joint = " " + std::string(style.substr(0, style.find('+'))) + " ";
        for (const Argument& item : items) {
            if (&item != &items.front())
                add(joins_all || (&item == &items.back() && !style.empty() && style != ",") ? joint : ", ");
            add_argument(item, item_styles);
        }
    }
};

std::string plain_text(const std::vector<Passage>& passages) {
    std::string text;
    for (const Passage& passage : passages)
        text += passage.is_setting ? "'" + passage.text + "'" : passage.text;
    return text;
}

}  // namespace

const std::map<std::string_view, CatalogueEntry>& message_catalogue() {
    static const auto entries = read_catalogue(catalogue_file());
    return entries;
}

const CatalogueEntry& entry_of(const Message& message) {
    const auto found = message_catalogue().find(message.code);
    if (found == message_catalogue().end() || found->second.parameters.size() != message.arguments.size())
        throw std::logic_error("the catalogue has no entry that fits " + quote(message.code));
    return found->second;
}

std::vector<Passage> passages_of(const Message& message, std::string CatalogueEntry::*pattern) {
    Wording wording;
    wording.add_message(message, pattern);
    return std::move(wording.passages);
}

std::string text_of(const Message& message) {
    return plain_text(passages_of(message, &CatalogueEntry::text));
}

std::string hint_of(const Message& message) {
    return plain_text(passages_of(message, &CatalogueEntry::hint));
}

Message near_miss(std::string_view word, const Names& names) {
    const std::optional<std::string_view> near = closest(word, names);
    return near ? "did-you-mean"_msg(*near) : Message();
}

Message some_of(std::vector<Message> items, std::size_t most) {
    const std::size_t all = items.size();
    items.resize(std::min(all, most));
    return "some-of"_msg(items, all - items.size());
}

Message suggestion(std::string_view word, const Names& names) {
    return closest(word, names) ? near_miss(word, names) : "use-one-of"_msg(names);
}

}  // namespace mazepress
