#pragma once

#include <map>

#include "compiler/readers/roster/columns.hpp"
#include "compiler/readers/roster/days.hpp"

namespace mazepress {

/// What a row says of whether its person is a pupil now.
struct Standing {
    Message against{};  ///< The role or status that shows that they are not. Empty for a pupil.
    Message doubt{};    ///< Such as "has no 'Role'", where other rows say more.
    std::optional<Leaving> leaving{};
};

/// Of two rows about one person, the one that keeps them a pupil for longer.
const Standing& better_standing(const Standing& one, const Standing& other);

/// Reads a class list's columns of roles, statuses and leaving dates. The table must outlive it.
class Enrolment {
public:
    /// `roles` has the role of each user, if the export keeps those in another file.
    Enrolment(const Table& table, const Columns& columns, std::map<std::string, std::string> roles);

    /// The role or status by which not-pupils.yaml rules the row out, if it does.
    std::optional<std::string> ruled_out(const CsvRow& row) const;

    /// Judges the row by enrolment.yaml. Throws a Problem if a cell that it needs holds an error.
    Standing standing_of(const CsvRow& row) const;

private:
    struct Evidence {
        Column column;                  ///< None for the roles from another file.
        bool vouches_for_some = false;  ///< It calls some people pupils, or current.
    };

    std::string_view role_in(const CsvRow& row, Column column) const;
    std::string heading_at(Column column) const;
    std::string headed_cell(const CsvRow& row, Column column) const;
    void weigh_role(const CsvRow& row, const Evidence& evidence, Standing& standing) const;
    void weigh_status(const CsvRow& row, const Evidence& evidence, Standing& standing) const;
    void weigh_leaving(const CsvRow& row, Column column, Standing& standing) const;

    const Table& table_;
    Columns columns_;
    std::map<std::string, std::string> roles_beside_;
    std::vector<Evidence> roles_;
    std::vector<Evidence> statuses_;
    std::vector<Column> on_roll_;
    std::vector<Column> leavings_;
    DateReader dates_{{}};
};

}  // namespace mazepress
