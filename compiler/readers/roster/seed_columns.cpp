#include "compiler/readers/roster/seed_columns.hpp"

#include <algorithm>
#include <map>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/readers/roster/vocabulary.hpp"

namespace mazepress {

SeedColumns::SeedColumns(const Table& table) {
    std::map<SeedHeading, Column> columns;
    bool is_ambiguous = false;
    for (std::size_t column = 0; table.header && column < table.header->cells.size(); ++column) {
        const auto heading = seed_heading_of(table.header->cells[column]);
        if (heading && !columns.emplace(*heading, column).second) is_ambiguous |= heading != SeedHeading::id;
    }
    id_ = columns[SeedHeading::id];
    whole_ = columns[SeedHeading::whole];
    const Column first = columns[SeedHeading::first];
    const Column last = columns[SeedHeading::last];
    if (is_ambiguous || (!whole_ && !first)) return;
    name_ = {whole_};
    if (first || last) name_ = {first ? first : whole_, columns[SeedHeading::particle], last ? last : whole_};
}

std::optional<std::string> SeedColumns::name_in(const CsvRow& row) const {
    if (name_.empty()) return std::nullopt;
    std::string words = " " + fold_case(cell_of(row, whole_)) + " ";
    std::ranges::replace(words, ',', ' ');
    const bool whole_has_a_part = std::ranges::any_of(name_, [&](Column column) {
        const std::string_view part = cell_of(row, column);
        return column != whole_ && !part.empty() &&
               words.find(" " + fold_case(part) + " ") != std::string::npos;
    });
    return whole_has_a_part ? std::string(cell_of(row, whole_)) : joined_cells(row, name_);
}

}  // namespace mazepress
