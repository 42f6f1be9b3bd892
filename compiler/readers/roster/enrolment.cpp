#include "compiler/readers/roster/enrolment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/foundation/unicode/unicode.hpp"
#include "compiler/foundation/words/numbers.hpp"
#include "compiler/foundation/words/words.hpp"
#include "compiler/readers/roster/vocabulary.hpp"

namespace mazepress {
namespace {

std::string without_figures(std::string_view cell) {
    std::string letters(cell);
    std::erase_if(letters, [](char one) { return one >= '0' && one <= '9'; });
    return letters;
}

bool says(EnrolmentWord word, std::string_view cell) {
    return is_listed(word, without_figures(cell.substr(0, cell.find_first_of("(["))));
}

/// True for "Exchange student" and "Student (part time)" as it is for "Student".
bool ends_by_saying(EnrolmentWord word, std::string_view role) {
    const Names words = split(role.substr(0, role.find('(')), ' ');
    return says(word, role) || (!words.empty() && says(word, words.back()));
}

/// A person may have several roles, with commas between.
bool is_a_pupils_role(std::string_view roles) {
    return std::ranges::any_of(split(roles, ','), [](std::string_view role) {
        return ends_by_saying(EnrolmentWord::pupils, role) && !says(EnrolmentWord::gone, role);
    });
}

/// Exports fill an empty date with zeros, or with the first day that their database knows.
bool is_a_blank_date(std::string_view cell) {
    return cell.find_first_not_of("0/-.: ") == std::string_view::npos ||
           std::ranges::any_of(Names{"1899", "1900", "0001"},
                               [&](std::string_view year) { return has_part(cell, year); });
}

/// A spreadsheet's date, or the number of days that it shows once it has lost its format.
std::optional<double> serial_in(const TypedCell& cell) {
    constexpr int year_2000 = 36'526;
    constexpr int year_2100 = 73'051;
    if (cell.kind == CellKind::date) return cell.stored.number;
    const int number = parse_whole(trimmed(cell.text)).value_or(0);
    return number >= year_2000 && number < year_2100 ? std::optional<double>(number) : std::nullopt;
}

}  // namespace

const Standing& better_standing(const Standing& one, const Standing& other) {
    const auto rank = [](const Standing& standing) {
        const std::optional<Leaving>& leaving = standing.leaving;
        return std::tuple(!standing.against, !leaving, leaving && leaving->days ? leaving->days->latest : 0);
    };
    return rank(other) > rank(one) ? other : one;
}

Enrolment::Enrolment(const Table& table, const Columns& columns, std::map<std::string, std::string> roles)
    : table_(table), columns_(columns), roles_beside_(std::move(roles)) {
    const auto evidence_in = [&](Column column, EnrolmentWord word) {
        return Evidence{column, std::ranges::any_of(table.rows, [&](const CsvRow& row) {
                            return says(word, role_in(row, column));
                        })};
    };
    if (!roles_beside_.empty()) roles_.push_back(evidence_in(std::nullopt, EnrolmentWord::pupils));
    for (std::size_t column = 0; table.header && column < table.header->cells.size(); ++column) {
        const std::string& heading = table.header->cells[column];
        if (says(EnrolmentWord::role_headings, heading))
            roles_.push_back(evidence_in(column, EnrolmentWord::pupils));
        if (says(EnrolmentWord::status_headings, heading))
            statuses_.push_back(evidence_in(column, EnrolmentWord::current));
        if (says(EnrolmentWord::on_roll_headings, heading)) on_roll_.emplace_back(column);
        if (says(EnrolmentWord::leaving_headings, heading)) leavings_.emplace_back(column);
    }
    if (leavings_.empty()) return;
    Names cells;
    for (const CsvRow& row : table.rows) cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    dates_ = DateReader(cells);
}

std::string_view Enrolment::role_in(const CsvRow& row, Column column) const {
    if (column) return cell_of(row, column);
    const auto own = roles_beside_.find(std::string(cell_of(row, columns_.user_id)));
    return own == roles_beside_.end() ? std::string_view() : own->second;
}

std::string Enrolment::heading_at(Column column) const {
    return std::string(column ? cell_of(*table_.header, column) : "role");
}

std::string Enrolment::headed_cell(const CsvRow& row, Column column) const {
    return fmt::format("{}: {}", heading_at(column), cell_of(row, column));
}

std::optional<std::string> Enrolment::ruled_out(const CsvRow& row) const {
    if (const std::string_view role = role_in(row, columns_.role); is_listed(NotPupil::roles, role))
        return std::string(role);
    if (!columns_.status) return std::nullopt;
    for (const std::string& status :
         {std::string(cell_of(row, columns_.status)), headed_cell(row, columns_.status)}) {
        if (is_listed(NotPupil::statuses, status)) return status;
    }
    return std::nullopt;
}

Standing Enrolment::standing_of(const CsvRow& row) const {
    Standing standing;
    for (const Evidence& evidence : roles_) weigh_role(row, evidence, standing);
    for (const Evidence& evidence : statuses_) weigh_status(row, evidence, standing);
    refuse_errors(row, on_roll_);
    for (const Column column : on_roll_) {
        const std::string_view cell = cell_of(row, column);
        if (cell == "0" || says(EnrolmentWord::negative, cell) || says(EnrolmentWord::gone, cell))
            standing.against = "as-typed"_msg(headed_cell(row, column));
    }
    refuse_errors(row, leavings_);
    for (const Column column : leavings_) weigh_leaving(row, column, standing);
    return standing;
}

void Enrolment::weigh_role(const CsvRow& row, const Evidence& evidence, Standing& standing) const {
    const std::string_view role = role_in(row, evidence.column);
    if (evidence.vouches_for_some) refuse_errors(row, {evidence.column});
    if (is_a_pupils_role(role)) return;
    if (!is_filled_in(role)) {
        if (evidence.vouches_for_some) standing.doubt = "has-no-role"_msg(heading_at(evidence.column));
    } else if (evidence.vouches_for_some || ends_by_saying(EnrolmentWord::staff, role) ||
               says(EnrolmentWord::gone, role)) {
        standing.against = "as-typed"_msg(role);
    }
}

void Enrolment::weigh_status(const CsvRow& row, const Evidence& evidence, Standing& standing) const {
    const std::string_view status = cell_of(row, evidence.column);
    if (!is_filled_in(status)) return;
    const std::string headed = headed_cell(row, evidence.column);
    if (says(EnrolmentWord::gone, status) || is_listed(NotPupil::statuses, status) ||
        says(EnrolmentWord::staff, status)) {
        standing.against = "as-typed"_msg(status);
    } else if (is_listed(EnrolmentWord::gone_by_number, headed) && !status.starts_with('-')) {
        standing.against = "as-typed"_msg(headed);
    } else if (evidence.vouches_for_some && !says(EnrolmentWord::current, status) &&
               !says(EnrolmentWord::also_current, status)) {
        standing.doubt = "has-the-status"_msg(status);
    }
}

void Enrolment::weigh_leaving(const CsvRow& row, Column column, Standing& standing) const {
    const std::string_view text = cell_of(row, column);
    if (!is_filled_in(text) || is_a_blank_date(text) || is_listed(EnrolmentWord::negative, text)) return;
    if (text == "1" || is_listed(EnrolmentWord::affirmative, text) || is_listed(EnrolmentWord::gone, text)) {
        standing.against = "as-typed"_msg(headed_cell(row, column));
        return;
    }
    const std::optional<double> serial = serial_in(*typed_cell(row, column));
    standing.leaving = {std::string(text), serial ? days_of_serial(*serial) : dates_.days_in(text)};
}

}  // namespace mazepress
