#pragma once

#include "compiler/foundation/diagnostics/diagnostics.hpp"
#include "compiler/readers/roster/table.hpp"

namespace mazepress {

/// Which columns of a question bank hold what.
struct BankLayout {
    std::size_t question = 0;
    std::size_t answer = 1;  ///< Where there are options, it says which of them is right.
    std::vector<std::size_t> wrong{};
    std::vector<std::size_t> options{};  ///< If there is only one such column, each cell lists the options.
    Column type{};
    Column picture{};
    bool numbers_options = false;  ///< The file is a template in which the answer is an option's number.
    bool has_cards = false;        ///< Its rows are flash cards, of which either side can be asked.

    /// The columns whose text may be printed, starting with the question's.
    std::vector<std::size_t> printed() const;
};

/// Works out the layout from the headings. With none, the order is question, answer, wrong answers. Notes
/// whatever the teacher might not expect, and throws a Problem if the meaning of a column is in doubt.
BankLayout layout_of(const Table& table, Diagnostics& diagnostics);

/// The Problem for columns that are not understood, for this reason. `row` is the header or the first row.
Problem unknown_layout(const CsvRow& row, const Message& reason);

}  // namespace mazepress
