#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazepress {

/// The days that a written date may mean, counted from 1 January 1970. They differ for "July 2025", and for
/// 03/04/2025 where nothing says which part is the month.
struct Days {
    int earliest;
    int latest;
};

/// A pupil's last day, as the class list has it.
struct Leaving {
    std::string typed;
    std::optional<Days> days;  ///< None if it is no date with a year.
};

/// Reads the dates of one file, in which 18/07/2025 shows that 03/04/2025 is in April.
class DateReader {
public:
    /// `texts` may hold anything besides dates.
    explicit DateReader(const std::vector<std::string_view>& texts);

    /// None unless it is a date with a year. It may name its month in any of our languages, and may have
    /// other words round it and a time after it.
    std::optional<Days> days_in(std::string_view text) const;

private:
    bool has_day_first_ = false;
    bool has_month_first_ = false;
};

/// The day of a workbook's date.
Days days_of_serial(double serial);

}  // namespace mazepress
