#include "compiler/readers/yaml/slips.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

constexpr auto npos = std::string_view::npos;

/// A line as `  - key: value`. The parts are views of the line.
struct LineParts {
    std::size_t indent = 0;  ///< Up to the key, past any list dash.
    std::string_view body;
    std::string_view key;
    std::string_view value;
};

std::size_t word_length(std::string_view text) {
    const auto in_word = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
               letter == '-' || letter == ' ';
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(text, in_word) - text.begin());
}

std::string_view without_comment(std::string_view value) {
    return trimmed(value.substr(0, value.find(" #")));
}

LineParts split(std::string_view line) {
    LineParts parts{.body = trimmed(line), .key = {}, .value = {}};
    while (parts.body.starts_with("- ")) parts.body = trimmed(parts.body.substr(2));
    if (parts.body.starts_with('#') || parts.body == "-" || parts.body == "---" || parts.body == "...") {
        parts.body = {};
    }
    if (parts.body.empty()) return parts;
    parts.indent = static_cast<std::size_t>(parts.body.data() - line.data());
    const std::size_t colon = word_length(parts.body);
    const std::string_view rest = parts.body.substr(colon);
    if (colon > 0 && (rest == ":" || rest.starts_with(": ") || rest.starts_with(":\t"))) {
        parts.key = parts.body.substr(0, colon);
        parts.value = trimmed(rest.substr(1));
    }
    return parts;
}

bool has_unknown_escape(std::string_view quoted) {
    for (std::size_t at = quoted.find('\\'); at != npos && at + 1 < quoted.size();
         at = quoted.find('\\', at + 2)) {
        if (std::string_view("\"\\/nt ").find(quoted[at + 1]) == npos) return true;
    }
    return false;
}

// Each of the next three gives what is wrong with the text, or an empty Message.

Message judge_quoted(std::string_view value) {
    const std::size_t end = end_of_quoted(value, 0);
    if (end == npos) return "unclosed-quote"_msg(value.front());
    if (!without_comment(value.substr(end)).empty()) {
        const bool enclosed = value.back() == value.front();
        return "text-after-quote"_msg(quoting_hint(enclosed ? value.substr(1, value.size() - 2) : value));
    }
    if (value.front() == '"' && has_unknown_escape(value)) return "backslash-in-quotes"_msg;
    return {};
}

Message judge_value(std::string_view value, std::string_view text_before) {
    if (value.empty() || value.starts_with('#')) return {};
    const char first = value.front();
    if (first == '"' || first == '\'') return judge_quoted(value);
    const std::string_view with_comment = value;
    value = without_comment(value);
    Message special = "text-needs-quotes"_msg(first, quoting_hint(value));
    if (first == '[' || first == '{') {
        const char closer = first == '[' ? ']' : '}';
        if (with_comment.find(closer) == npos) return "unclosed-bracket"_msg(first, closer);
        if (value.find(closer) == npos) return "comment-hides-bracket"_msg(closer);
        return value.ends_with(closer) ? Message() : special;
    }
    if (first == '*') {
        if (text_before.find(fmt::format("&{}", value.substr(1))) != npos) return {};
        return "unknown-alias"_msg(value, quoting_hint(value));
    }
    const bool starts_block =
        (first == '|' || first == '>') && value.find_first_not_of("+-123456789", 1) == npos;
    if (std::string_view("|>%@`,]}").find(first) != npos && !starts_block) return special;
    if (value.starts_with("- ") || value.starts_with("? ")) return special;
    if (value.find(": ") != npos || value.ends_with(':')) return "colon-in-text"_msg(quoting_hint(value));
    return {};
}

/// What is wrong with a line that is neither `key: value` nor a list item.
Message judge_keyless(std::string_view body) {
    const std::size_t end = word_length(body);
    const std::string_view word = trimmed(body.substr(0, end));
    const std::string_view rest = trimmed(body.substr(std::min(end + 1, body.size())));
    if (body.starts_with("```")) return "code-fence"_msg;
    if (body.substr(end).starts_with(":\u00A0")) return "no-break-space-after-colon"_msg;
    if (body.starts_with('-')) return "dash-without-space"_msg(body.substr(1));
    if (word.empty()) return {};
    if (body.substr(end).starts_with(':')) return "colon-without-space"_msg(word, rest);
    if (body.substr(end).starts_with('=')) return "equals-for-colon"_msg(word, rest);
    return "line-without-colon"_msg;
}

class Detective {
public:
    Detective(const Source& source, std::string_view text) : source_(source), text_(text) {}

    Slip explain(std::size_t offset) {
        const std::size_t failed_line = source_.line_at(offset);
        std::size_t block_indent = npos;
        for (std::size_t number = 1; number <= failed_line; ++number) {
            const LineParts parts = split(line(number));
            if (parts.body.empty() || (block_indent != npos && parts.indent > block_indent)) continue;
            block_indent = parts.value.starts_with('|') || parts.value.starts_with('>') ? parts.indent : npos;
            if (auto slip = inspect(number, parts, failed_line)) return std::move(*slip);
        }
        std::size_t number = failed_line;
        while (number > 1 && split(line(number)).body.empty()) --number;
        const std::string_view body = split(line(number)).body;
        return {{Severity::error, body.empty() ? Position(source_, offset, 1) : position_of(body),
                 "line-does-not-fit"_msg},
                std::nullopt};
    }

private:
    std::string_view line(std::size_t number) const {
        return text_.substr(source_.line_start(number), source_.line_text(number).size());
    }
    std::size_t offset_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text_.data());
    }
    Position position_of(std::string_view part) const { return {source_, offset_of(part), part.size()}; }

    std::optional<Slip> inspect(std::size_t number, const LineParts& parts, std::size_t failed_line) const {
        if (auto fault = check_indentation(source_, number)) return Slip{std::move(*fault), std::nullopt};
        const bool is_item = trimmed(line(number)).starts_with("- ");
        if (parts.key.empty() && !is_item) {
            const auto cause = is_last_before(number, failed_line) || parts.body.starts_with("```")
                                   ? judge_keyless(parts.body)
                                   : Message();
            if (!cause) return std::nullopt;
            return Slip{{Severity::error, position_of(parts.body), cause}, std::nullopt};
        }
        const std::string_view value = parts.key.empty() ? parts.body : parts.value;
        if (closes_properly_below(value, failed_line)) return std::nullopt;
        const auto cause = judge_value(value, text_.substr(0, source_.line_start(number)));
        if (!cause) return std::nullopt;
        return Slip{{Severity::error, position_of(value), cause}, position_of(value)};
    }

    /// The parser notices a line with no key only at the next one that is not blank or a comment.
    bool is_last_before(std::size_t number, std::size_t failed_line) const {
        while (++number < failed_line) {
            if (!split(line(number)).body.empty()) return false;
        }
        return true;
    }

    /// Quotes and brackets may span lines. They are innocent if they close before the line that failed.
    bool closes_properly_below(std::string_view value, std::size_t failed_line) const {
        if (value.empty()) return false;
        const std::size_t start = offset_of(value);
        std::size_t end = npos;
        if (value.front() == '"' || value.front() == '\'') end = end_of_quoted(text_, start);
        if (value.front() == '[' || value.front() == '{') {
            end = text_.find(value.front() == '[' ? ']' : '}', start);
        }
        return end != npos && end > start + value.size() && source_.line_at(end) < failed_line;
    }

    const Source& source_;
    std::string_view text_;
};

}  // namespace

Slip explain_syntax_error(const Source& source, std::string_view text, std::size_t offset) {
    return Detective(source, text).explain(offset);
}

std::optional<Diagnostic> check_indentation(const Source& source, std::size_t line) {
    const std::string_view text = source.line_text(line);
    const std::size_t indent = std::min(text.find_first_not_of(' '), text.size());
    const bool tab = text.substr(indent).starts_with('\t');
    if (!tab && !text.substr(indent).starts_with("\u00A0")) return std::nullopt;
    return Diagnostic{
        Severity::error, {source, source.line_start(line) + indent, 1}, "wrong-indent"_msg(tab)};
}

void refuse_runaway_scalar(Position at, std::string_view value) {
    const Source& source = *at.source;
    const char first = source.text()[at.offset];
    if (first != '"' && first != '\'') {
        // A plain scalar folds the more deeply indented lines below it into itself.
        const std::size_t next = at.line() + 1;
        if (first == '|' || first == '>' || next > source.lines() || value.size() <= at.length) return;
        const std::string_view body = trimmed(source.line_text(next));
        const Position on_next{source, static_cast<std::size_t>(body.data() - source.text().data()),
                               body.size()};
        if (body.starts_with("- ")) throw Problem(on_next, "item-indented-further"_msg);
        const std::string_view after_word = body.substr(word_length(body));
        if (body.substr(0, word_length(body)).find(' ') != npos || !after_word.starts_with(':') ||
            !split(body).key.empty())
            return;
        if (const Message cause = judge_keyless(body)) throw Problem(on_next, cause);
        return;
    }
    const std::size_t last =
        source.line_at(std::min(end_of_quoted(source.text(), at.offset) - 1, source.text().size()));
    const std::size_t indent = split(source.line_text(at.line())).indent;
    for (std::size_t line = at.line() + 1; line <= last; ++line) {
        if (const LineParts parts = split(source.line_text(line));
            !parts.key.empty() && parts.indent <= indent)
            throw Problem(at, "unclosed-quote"_msg(first));
    }
}

std::size_t end_of_quoted(std::string_view text, std::size_t open) {
    const char mark = text[open];
    for (std::size_t at = open + 1; at < text.size(); ++at) {
        if (mark == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
            ++at;
        } else if (text[at] == mark) {
            return at + 1;
        }
    }
    return npos;
}

Message quoting_hint(std::string_view text) {
    if (text.size() > 6 && text.starts_with("“") && text.ends_with("”"))
        return "curly-quotes"_msg(quoting_hint(text.substr(3, text.size() - 6)));
    if (text.size() > 100) return "quote-the-whole-text"_msg;
    if (text.find_first_of("\"\\") == npos) return "put-in-double-quotes"_msg(text);
    std::string doubled;
    for (const char letter : text) doubled.append(letter == '\'' ? 2 : 1, letter);
    return "put-in-single-quotes"_msg(doubled);
}

}  // namespace mazepress
