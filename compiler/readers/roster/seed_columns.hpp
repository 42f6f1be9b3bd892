#pragma once

#include "compiler/readers/roster/table.hpp"

namespace mazepress {

/// The columns that a pupil's seed is made from. They are chosen apart from those that are printed, and are
/// frozen, so that reading a name better never changes a maze.
class SeedColumns {
public:
    explicit SeedColumns(const Table& table);

    std::string id_in(const CsvRow& row) const { return unformatted(row, id_); }
    /// None if these headings do not say which columns hold it.
    std::optional<std::string> name_in(const CsvRow& row) const;

private:
    Column id_;
    Column whole_;
    std::vector<Column> name_;
};

}  // namespace mazepress
