#pragma once

#include <span>
#include <string>
#include <vector>

namespace mazepress {

/// How a language writes numbers and dates, from templates/rosters/conventions.yaml.
struct Conventions {
    std::string language;
    unsigned windows_number = 0;  ///< By which a format may name the language.
    std::string decimal_sign{};
    std::string thousands_sign{};
    std::string long_date{};  ///< A format's code, like the next. If it is empty, the workbook's own will do.
    std::string long_time{};
    std::vector<std::string> months{};
    std::vector<std::string> months_after_day{};  ///< Empty unless they differ.
    std::vector<std::string> short_months{};
    std::vector<std::string> days{};  ///< From Sunday.
    std::vector<std::string> short_days{};
};

/// English comes first.
std::span<const Conventions> all_conventions();

/// `tag` is a language such as "de" or "de-AT", or Windows' number for one, such as "407". Null if it is
/// none of ours.
const Conventions* find_conventions(std::string_view tag);

}  // namespace mazepress
