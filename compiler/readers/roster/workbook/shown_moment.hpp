#pragma once

#include <chrono>

#include "compiler/readers/roster/workbook/conventions.hpp"
#include "compiler/readers/roster/workbook/format_code.hpp"

// A workbook holds a date as a serial: a number of days, whose fraction is the time.
namespace mazepress {

/// True from the start of 1900 to the end of 9999.
bool is_a_serial(double number);

std::chrono::sys_days day_of_serial(double serial);

/// Of "2027-01-11" or "2027-01-11T15:30:00", as some programs store a date.
std::optional<double> serial_of(std::string_view text);

/// A date, a time or a length of time, as a section shows it.
std::string shown_moment(double serial, const FormatSection& section, const Conventions& conventions);

}  // namespace mazepress
