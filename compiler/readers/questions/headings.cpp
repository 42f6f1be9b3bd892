#include "compiler/readers/questions/headings.hpp"

#include <algorithm>
#include <map>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/readers/yaml/built_in_yaml.hpp"

namespace mazepress {
namespace {

using Headings = std::map<std::string, BankColumn, std::less<>>;

const Headings& known_headings() {
    static const Headings known = [] {
        const Names in_order{"question", "answer", "key",     "front", "back",    "side",
                             "wrong",    "option", "options", "type",  "picture", "unread"};
        BuiltInYaml table(Shelf::rosters, "question-headings");
        Headings headings;
        for (const Entry& list : table.entries()) {
            for (const Node* word : list.value->items)
                headings.emplace(bare_letters(word->text),
                                 static_cast<BankColumn>(place_among(in_order, list.name).value()));
        }
        return headings;
    }();
    return known;
}

/// "Answer 1 - max 75 characters" is "answer1", and "Question #" is "questionnumber".
std::string word_of_heading(std::string_view cell) {
    for (const std::string_view remark : {"(", "[", " - ", " – "})
        cell = cell.substr(0, cell.find(remark, 1));
    return bare_letters(cell) + (trimmed(cell).ends_with('#') ? "number" : "");
}

BankColumn listed_as(std::string_view word) {
    const auto found = known_headings().find(word);
    return found == known_headings().end() ? BankColumn::unknown : found->second;
}

BankColumn column_of_heading(const std::string& cell) {
    const std::string word = word_of_heading(cell);
    const auto starts_it = [&](const auto& known) {
        return known.second == BankColumn::wrong && word.starts_with(known.first);
    };
    if (std::ranges::any_of(known_headings(), starts_it)) return BankColumn::wrong;
    if (const BankColumn listed = listed_as(word); listed != BankColumn::unknown)
        return listed == BankColumn::option ? BankColumn::unknown : listed;
    return option_labelled(cell) ? BankColumn::option : BankColumn::unknown;
}

/// How surely a row is the header.
enum class Evidence { none, some, says_question };

Evidence evidence_in(const CsvRow& row) {
    const std::vector<BankColumn> columns = columns_headed(row);
    const auto count = [&](auto... kinds) { return (std::ranges::count(columns, kinds) + ...); };
    using enum BankColumn;
    if (count(question) > 0 && count(answer, key, back, option, options) > 0) return Evidence::says_question;
    if (count(front, back, side) > 0 && count(front, back, side, answer, key) > 1) return Evidence::some;
    const auto is_option = [&](std::size_t place) {
        return std::ranges::any_of(row.cells, [&](const std::string& cell) {
            return option_labelled(cell) == place && cell != std::to_string(place + 1);
        });
    };
    const bool has_options = row.typed.size() > 3 && is_option(0) && is_option(1);
    return row.typed.size() > 1 && (count(question, answer) > 0 || has_options) ? Evidence::some
                                                                                : Evidence::none;
}

}  // namespace

std::vector<BankColumn> columns_headed(const CsvRow& row) {
    std::vector<BankColumn> columns;
    for (const std::string& cell : row.cells) columns.push_back(column_of_heading(cell));
    // With no B beside it, A stands for Answer.
    const auto lone = std::ranges::find(columns, BankColumn::option);
    if (std::ranges::count(columns, BankColumn::option) == 1 &&
        bare_letters(row.cells[static_cast<std::size_t>(lone - columns.begin())]) == "a")
        *lone = BankColumn::back;
    return columns;
}

std::optional<std::size_t> option_labelled(std::string_view text, Labelling labelling) {
    const std::string_view labels = labelling == Labelling::numbers ? "12345678" : "abcdefgh";
    // Programs that keep every number as a decimal write 2.0.
    if (text.ends_with(".0")) text.remove_suffix(2);
    // A label stands alone, or has ")" or "." after it. With any other sign it is a number, as in -2 and 2%.
    const bool is_bare =
        text.size() == 1 || (text.size() <= 3 && (text.ends_with(')') || text.ends_with('.')));
    std::string word = word_of_heading(text);
    const std::size_t place = word.empty() ? std::string_view::npos : labels.find(word.back());
    if (place == std::string_view::npos) return std::nullopt;
    word.pop_back();
    const bool is_named = listed_as(word) == BankColumn::option || listed_as(word) == BankColumn::answer;
    return is_named || (is_bare && word.empty()) ? std::optional(place) : std::nullopt;
}

std::optional<std::size_t> option_labelled(std::string_view text) {
    const std::optional<std::size_t> numbered = option_labelled(text, Labelling::numbers);
    return numbered ? numbered : option_labelled(text, Labelling::letters);
}

std::optional<std::size_t> find_bank_header(const std::vector<CsvRow>& rows) {
    constexpr std::size_t header_within = 20;
    std::optional<std::size_t> likely;
    std::size_t widest_above = 0;
    for (std::size_t place = 0; place < std::min(rows.size(), header_within); ++place) {
        const CsvRow& row = rows[place];
        const Evidence evidence = evidence_in(row);
        if (evidence == Evidence::says_question) return place;
        // A row that is no wider than one above it is a card, even if its words could be headings.
        if (!likely && evidence != Evidence::none && row.typed.size() > widest_above) likely = place;
        if (!row.cells.empty() && !row.cells.front().ends_with(':'))
            widest_above = std::max(widest_above, row.typed.size());
    }
    return likely;
}

}  // namespace mazepress
