#pragma once

#include "compiler/readers/roster/workbook/conventions.hpp"
#include "compiler/readers/roster/workbook/format_code.hpp"

namespace mazepress {

/// Shows a cell's value as a spreadsheet does.
class NumberFormat {
public:
    /// A workbook does not record its author's language, so `conventions` stand in for it. A date's code may
    /// name a language of its own.
    NumberFormat(std::string_view code, const Conventions& conventions);

    std::string shown(double number) const;
    std::string shown(const std::string& text) const;

    /// False for a time alone.
    bool shows_a_date() const;

private:
    std::size_t section_for(double number) const;
    bool needs_a_minus(std::size_t section) const;
    std::string moment(double serial, const FormatSection& section) const;

    std::vector<FormatSection> sections_;  ///< Those for numbers. There is at least one.
    std::optional<FormatSection> for_text_;
    const Conventions& conventions_;
};

}  // namespace mazepress
