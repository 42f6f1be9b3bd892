#pragma once

#include <optional>
#include <string>
#include <vector>

namespace mazepress {

/// Money as children meet it. Amounts are in hundredths, and `{}` stands for the number.
struct Currency {
    std::string large;  ///< "£{}".
    std::string small;  ///< "{}p". Empty if hundredths have no sign of their own.
    std::vector<int> coins;
    std::vector<int> notes;
};

/// A language as one region uses it.
struct Locale {
    std::string language = "en";  ///< The code of one that we print.
    std::string region{};         ///< Such as "US". Empty if none was named.
    std::string paper = "letter";
    char decimal_mark = '.';
    std::string times = "×";
    std::string divide = "÷";
    int last_in_a_table = 12;
    int hours_on_the_clock = 12;
    std::string time = "{h}:{m}";
    std::optional<Currency> money{};  ///< None if we do not know the region's.
    bool is_american = false;         ///< Its English has American spellings and words.

    /// As a manifest and a PDF write it: "en-US".
    std::string tag() const { return region.empty() ? language : language + '-' + region; }
};

}  // namespace mazepress
