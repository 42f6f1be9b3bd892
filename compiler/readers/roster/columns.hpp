#pragma once

#include "compiler/readers/roster/table.hpp"

namespace mazepress {

/// What a class list's columns hold.
struct Columns {
    /// These, joined, are the name. Empty where the name is in `given` and `family`.
    std::vector<Column> name;
    bool surname_first = false;  ///< Even with no comma after it.
    Column given;
    std::vector<Column> family;  ///< In reading order.
    Column whole;                ///< Beside the parts.
    Column preferred_given;
    Column preferred_family;

    Column id;
    Column user_id;
    Column staff_id;
    Column role;
    Column status;
    Column difficulty;
    Column age;

    /// All that a name is taken from.
    std::vector<Column> of_names() const;
};

/// Throws a Problem that lists the columns where the name's is unclear.
Columns find_columns(const Table& table, const ChosenColumns& chosen);

/// "1 'Kid', 2 'Parent'".
std::vector<Message> column_list(const Table& table);

/// The `chosen` one if that is given, or else the first that is headed as groups are.
Column group_column(const Table& table, const Setting<std::string>& chosen);

}  // namespace mazepress
