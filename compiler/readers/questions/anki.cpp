#include <algorithm>
#include <map>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/questions/bank.hpp"
#include "compiler/readers/questions/bank_layout.hpp"
#include "compiler/readers/questions/cell_text.hpp"

namespace mazepress {
namespace {

/// What the lines at the top say.
struct AnkiHeader {
    char separator = '\t';
    Markup markup = Markup::unknown;
    std::set<std::size_t> not_fields{};  ///< The columns of tags, decks, note types and ids.
    std::size_t lines = 0;
};

char separator_named(std::string_view name, Position at) {
    constexpr std::string_view separators = ",;\t |:";
    if (name.empty()) return '\t';
    if (name.size() == 1) return name.front();
    const std::optional<std::size_t> place =
        place_among(Names{"comma", "semicolon", "tab", "space", "pipe", "colon"}, canonical(name));
    if (!place) throw Problem(at, "unknown-anki-separator"_msg(name));
    return separators[*place];
}

AnkiHeader read_anki_header(const Source& source) {
    AnkiHeader header;
    while (header.lines < source.lines() && source.line_text(header.lines + 1).starts_with('#')) {
        const std::string_view line = source.line_text(++header.lines);
        const std::size_t colon = std::min(line.find(':'), line.size() - 1);
        const std::string key = canonical(line.substr(0, colon));
        const std::string_view value = trimmed(line.substr(colon + 1));
        if (key == "#separator")
            header.separator = separator_named(value, {source, source.line_start(header.lines), line.size()});
        if (key == "#html") header.markup = canonical(value) == "true" ? Markup::html : Markup::none;
        if (key.ends_with("_column"))
            header.not_fields.insert(static_cast<std::size_t>(parse_whole(value).value_or(0) - 1));
    }
    return header;
}

std::string without_sounds(std::string text) {
    for (std::size_t start = 0; (start = text.find("[sound:")) != std::string::npos;)
        text.erase(start, std::min(text.find(']', start), text.size()) + 1 - start);
    return single_spaced(text);
}

/// The text of a cloze note is made of plain stretches, whose `gap` is empty, and gaps such as {{c1::Lima}}.
struct ClozePart {
    std::string_view gap;
    std::string_view text;
};

std::vector<ClozePart> cloze_parts_of(std::string_view text) {
    std::vector<ClozePart> parts;
    for (;;) {
        const std::size_t open = text.find("{{c");
        const std::size_t close = text.find("}}", open);
        const Names inside =
            close == std::string_view::npos ? Names() : split(text.substr(open + 2, close - open - 2), "::");
        if (inside.size() < 2) break;
        parts.insert(parts.end(), {{"", text.substr(0, open)}, {inside[0], inside[1]}});
        text.remove_prefix(close + 2);
    }
    parts.push_back({"", text});
    return parts;
}

/// As in Anki, the gaps of one number are asked together, and the others are filled in.
WrittenQuestions cloze_questions(const std::vector<ClozePart>& parts, Position at) {
    std::map<std::string_view, std::vector<std::string>> answers;
    for (const ClozePart& part : parts) {
        if (!part.gap.empty()) answers[part.gap].emplace_back(part.text);
    }
    WrittenQuestions questions;
    for (const auto& [gap, words] : answers) {
        WrittenQuestion& question = questions.emplace_back(WrittenQuestion{at, "", in_a_line(words)});
        for (const ClozePart& part : parts) question.text += part.gap == gap ? "___" : part.text;
    }
    return questions;
}

WrittenQuestions questions_of_note(CsvRow& note, const AnkiHeader& header, Diagnostics& diagnostics) {
    std::vector<std::size_t> fields;
    for (std::size_t column = 0; fields.size() < 2; ++column) {
        if (!header.not_fields.contains(column)) fields.push_back(column);
    }
    if (!prepare_cells(note, fields, header.markup, diagnostics)) return {};
    const std::string front = without_sounds(*text_at(note, fields[0]));
    if (const std::vector<ClozePart> parts = cloze_parts_of(front); parts.size() > 1)
        return cloze_questions(parts, note.at);
    return {{note.at, front, without_sounds(*text_at(note, fields[1]))}};
}

/// With a third field, nothing says which two are the front and the back.
bool has_more_fields(const CsvRow& note, const AnkiHeader& header) {
    const auto is_a_field = [&](const TypedCell& cell) {
        // A note that asks for a reversed card says "y".
        return !header.not_fields.contains(cell.column) && cell.text != "y" &&
               !without_sounds(cell.text).empty();
    };
    return std::ranges::count_if(note.typed, is_a_field) > 2;
}

}  // namespace

bool is_anki_export(const Source& source) {
    const std::string first = canonical(source.line_text(1));
    return std::ranges::any_of(Names{"#separator:", "#html:", "#tags", "#deck", "#notetype", "#guid"},
                               [&](std::string_view key) { return first.starts_with(key); });
}

WrittenQuestions read_anki_export(const Source& source, Diagnostics& diagnostics) {
    const AnkiHeader header = read_anki_header(source);
    WrittenQuestions questions;
    for (CsvRow& note : parse_csv(source, header.separator, header.lines + 1, limits::mazes)) {
        note.number += header.lines;
        if (has_more_fields(note, header)) throw unknown_layout(note, "note-has-more-fields"_msg);
        diagnostics.attempt([&] {
            std::ranges::move(questions_of_note(note, header, diagnostics), std::back_inserter(questions));
        });
    }
    return questions;
}

}  // namespace mazepress
