#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "compiler/readers/roster/table.hpp"

namespace mazepress {

/// What a column of a question bank holds, as in templates/rosters/question-headings.yaml.
enum class BankColumn {
    question,
    answer,
    key,
    front,
    back,
    side,
    wrong,
    option,
    options,
    type,
    picture,
    unread,
    unknown
};

/// What each column would hold if this row were the header.
std::vector<BankColumn> columns_headed(const CsvRow& row);

/// How options are told apart.
enum class Labelling { numbers, letters };

/// The option that the text names, from 0: "2" or "Option 2" by numbers, and "B" or "Answer B" by letters.
std::optional<std::size_t> option_labelled(std::string_view text, Labelling labelling);
std::optional<std::size_t> option_labelled(std::string_view text);

/// The place of the header among a table's rows, if it has one. Only titles and notes may stand above it.
std::optional<std::size_t> find_bank_header(const std::vector<CsvRow>& rows);

}  // namespace mazepress
