#include <algorithm>

#include "compiler/readers/questions/bank.hpp"
#include "compiler/readers/questions/headings.hpp"

namespace mazepress {
namespace {

/// A bank's header is found afterwards, as its words may also be those of a card.
bool is_never_a_heading(const std::string& /*cell*/) {
    return false;
}

Table with_its_header(Table table) {
    const std::optional<std::size_t> place = find_bank_header(table.rows);
    if (!place) return table;
    table.header = table.rows[*place];
    table.rows.erase(table.rows.begin(), table.rows.begin() + static_cast<std::ptrdiff_t>(*place) + 1);
    std::erase_if(table.rows, [&](const CsvRow& row) { return row.cells == table.header->cells; });
    return table;
}

/// Ranks a delimiter by the width of the header that it gives, and then by how many rows it splits. With no
/// header a tab beats a comma, as Quizlet puts no quotes round a definition that has commas.
auto merit_of(const Table& table) {
    const auto parted =
        std::ranges::count_if(table.rows, [](const CsvRow& row) { return row.cells.size() > 1; });
    const bool has_tabs = table.delimiter == '\t' && 2 * parted > std::ssize(table.rows);
    return std::tuple(table.header ? table.header->typed.size() : 0, has_tabs, parted);
}

}  // namespace

BankTable bank_in(const Source& source) {
    Table best = with_its_header(read_table(source, is_never_a_heading, std::nullopt));
    for (const char delimiter : std::string_view("\t;,|")) {
        Table other = with_its_header(read_table(source, is_never_a_heading, delimiter));
        if (merit_of(other) > merit_of(best)) best = std::move(other);
    }
    return {&source, std::move(best)};
}

BankTable open_bank(const RosterFile& file, Inputs& inputs, Diagnostics& diagnostics) {
    const auto has_a_header = [](const Table& sheet) { return find_bank_header(sheet.rows).has_value(); };
    Table table = open_table(file, {"questions", is_never_a_heading, has_a_header}, inputs, diagnostics);
    if (table.rows.empty()) throw Problem(file.path.at, "no-questions-in-file"_msg);
    const Source& source = *table.rows.front().at.source;
    return table.worksheets.empty() ? bank_in(source) : BankTable{&source, with_its_header(std::move(table))};
}

}  // namespace mazepress
