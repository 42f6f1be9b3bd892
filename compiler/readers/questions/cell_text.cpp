#include "compiler/readers/questions/cell_text.hpp"

#include <algorithm>

#include "compiler/foundation/diagnostics/limits.hpp"
#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/words.hpp"

namespace mazepress {
namespace {

/// The months as spreadsheets shorten them, in the languages that we print, without their accents.
constexpr std::string_view short_months =
    "jan feb mar apr may jun jul aug sep sept oct nov dec mrz mai okt dez janv fevr mars avr juin juil aout "
    "ene abr ago dic "
    "gen mag giu lug set ott mrt mei fev out sty lut kwi maj cze lip sie wrz paz lis gru";

constexpr std::string_view words_about_dates =
    "when date day birthday wann datum quand jour cuando fecha quando data dia wanneer kiedy متى";

/// "2-Jan", "Jan-02" or "02. Jan": how a spreadsheet writes 1/2 once it has taken it for a date.
bool is_a_spreadsheets_date(std::string_view text) {
    const Names parts = split(text, has_part(text, "-") ? "-" : ". ");
    const auto is_a_day = [](std::string_view part) {
        return part.size() <= 2 && part.find_first_not_of("0123456789") == std::string_view::npos;
    };
    const auto is_a_month = [](std::string_view part) {
        return place_among(split(short_months, ' '), bare_letters(part)).has_value();
    };
    return parts.size() == 2 && std::ranges::any_of(parts, is_a_day) &&
           std::ranges::any_of(parts, is_a_month);
}

bool asks_for_a_date(std::string_view question) {
    const Names signs = split(words_about_dates, ' ');
    return std::ranges::any_of(split(question, ' '), [&](std::string_view word) {
        return place_among(signs, bare_letters(word)).has_value();
    });
}

/// A date that a workbook shows in words, such as 2 January, was given that format on purpose.
bool may_have_been_a_fraction(const TypedCell& cell, std::string_view text) {
    return is_a_spreadsheets_date(text) || (cell.kind == CellKind::date && !has_part(text, " "));
}

ShownText shown_in(const TypedCell& cell, const std::string& text, Markup markup) {
    refuse_if_error(cell);
    if (count_characters(text) > limits::text_characters)
        throw Problem(cell.at, "cell-too-long"_msg(limits::text_characters));
    if (markup == Markup::none) return {text};
    ShownText shown = markup == Markup::html ? shown_html(text) : shown_if_html(text);
    if (find_control(shown.text)) throw Problem(cell.at, "unprintable-html-code"_msg);
    return shown;
}

}  // namespace

bool prepare_cells(CsvRow& row, const std::vector<std::size_t>& columns, Markup markup,
                   Diagnostics& diagnostics) {
    if (row.unclosed_quote) throw Problem(row.at, "unclosed-quote-in-row"_msg);
    for (const std::size_t column : columns) {
        const TypedCell* cell = typed_at(row, column);
        if (!cell) continue;
        diagnostics.name_place(cell->at, cell_name(row, column));
        const ShownText shown = shown_in(*cell, row.cells[column], markup);
        row.cells[column] = shown.text;
        if (shown.has_picture) {
            diagnostics.warning(cell->at, "picture-in-cell"_msg((shown.text.empty())));
            if (shown.text.empty()) return false;
        }
        if (may_have_been_a_fraction(*cell, shown.text) && !asks_for_a_date(cell_of(row, columns.front())))
            diagnostics.warning(cell->at, "fraction-became-date"_msg(shown.text));
    }
    return true;
}

Setting<std::string> text_at(const CsvRow& row, std::size_t column) {
    const TypedCell* cell = typed_at(row, column);
    return {std::string(cell_of(row, column)), cell ? cell->at : row.at};
}

const TypedCell* typed_at(const CsvRow& row, std::size_t column) {
    const auto cell = std::ranges::lower_bound(row.typed, column, {}, &TypedCell::column);
    return cell != row.typed.end() && cell->column == column ? &*cell : nullptr;
}

}  // namespace mazepress
